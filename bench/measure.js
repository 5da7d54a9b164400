import { readFileSync } from "node:fs";
import { execa } from "execa";

const SAMPLE_MILLISECONDS = 100;
const TICKS_PER_SECOND = 100;

/** The resident memory of a process and all below it, from /proc. Elsewhere than on Linux it is 0. */
function treeMegabytes(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return children.reduce((sum, child) => sum + treeMegabytes(child), own);
  } catch {
    return 0;
  }
}

/** The CPU time of this process's children that have ended, and of theirs. Elsewhere than on Linux it is 0. */
function endedCpuSeconds() {
  try {
    const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ").slice(13);
    return (Number(user) + Number(system)) / TICKS_PER_SECOND;
  } catch {
    return 0;
  }
}

/** Runs a command that must end with one of `statuses`, and gives its wall time, CPU time and peak memory. */
export async function measure(command, args, { statuses = [0], ...options } = {}) {
  const [start, cpuBefore] = [performance.now(), endedCpuSeconds()];
  const running = execa(command, args, { reject: false, ...options });
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, treeMegabytes(running.pid));
  }, SAMPLE_MILLISECONDS);
  const { exitCode, stdout, stderr } = await running;
  clearInterval(sampler);
  if (!statuses.includes(exitCode))
    throw new Error(`${command} ${args.join(" ")} ended with ${exitCode}:\n${stdout}\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, cpuSeconds: endedCpuSeconds() - cpuBefore, megabytes };
}

/** Runs the commands in turn, several times over, so that a slow moment hits them alike. Gives each one's median. */
export async function medians(rounds, commands) {
  const runs = commands.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, command] of commands.entries()) runs[at].push(await command());
  }
  return runs.map((own) => own.sort((a, b) => a.seconds - b.seconds)[Math.floor(rounds / 2)]);
}
