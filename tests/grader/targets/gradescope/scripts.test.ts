import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, readlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { kitManifest } from "../../../../grader/support/kit.js";
import { setupScript, versionCondition } from "../../../../grader/targets/gradescope/scripts.js";
import { scratchFolder } from "../../../support/scratch.js";

const SCRIPT = setupScript(kitManifest().engines.node);
const [RELEASE] = SCRIPT.match(/v\d+\.\d+\.\d+/);

/** A folder laid out like a release of Node, whose programs only say what they were asked to do. */
function pretendNode(version) {
  const folder = scratchFolder({
    "node/bin/node": `#!/bin/sh\ncase "$1" in --version) echo ${version};; --print) echo "$0";; *) echo "${version} ran $1";; esac\n`,
    "node/bin/npm": '#!/bin/sh\necho "npm $1"\n',
  });
  for (const program of ["node", "npm"]) chmodSync(join(folder, "node/bin", program), 0o755);
  return folder;
}

async function mirror({ corrupt }) {
  const archive = execaSync("tar", ["-cz", "node"], {
    cwd: pretendNode(RELEASE),
    encoding: "buffer",
    stripFinalNewline: false,
  }).stdout;
  const sum = createHash("sha256").update(archive).digest("hex");
  const sums = ["arm64", "x64"].map((processor) => `${sum}  node-${RELEASE}-linux-${processor}.tar.gz\n`).join("");
  const server = createServer(({ url }, response) => {
    response.end(url === `/${RELEASE}/SHASUMS256.txt` ? sums : archive.subarray(corrupt ? 1 : 0));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function setUp(installed, { corrupt = false } = {}) {
  const root = scratchFolder({ "source/setup.sh": SCRIPT });
  const PATH = `${pretendNode(installed)}/node/bin:${process.env.PATH}`;
  const env = { PATH, AUTOGRADER_ROOT: root, NODEJS_ORG_MIRROR: await mirror({ corrupt }), no_proxy: "127.0.0.1" };
  return { root, ...(await execa("bash", ["source/setup.sh"], { cwd: root, env, reject: false })) };
}

describe.runIf(process.platform === "linux")("setup.sh, which is for Linux", () => {
  test.for(["v20.19.0", "v22.12.0", "v24.0.0", "v26.1.0", RELEASE])("keeps Node %s", async (version) => {
    const { root, stdout } = await setUp(version);
    expect(stdout).toBe(`npm install\n${version} ran gradekit/self-check.js`);
    expect(existsSync(join(root, "node"))).toBe(false);
  });

  test.for(["v12.22.9", "v20.18.3", "v21.7.0", "v23.11.0"])("installs its own Node beside %s", async (version) => {
    const { root, stdout } = await setUp(version);
    expect(stdout).toContain(`${RELEASE} ran gradekit/self-check.js`);
    expect(readlinkSync(join(root, "gradekit-node"))).toBe(join(root, "node/bin/node"));
    expect(readFileSync(join(root, "gradekit-node"), "utf8")).toContain(RELEASE);
  });

  test("refuses a download that does not match its checksum", async () => {
    const { root, exitCode, stderr } = await setUp("v12.22.9", { corrupt: true });
    expect([exitCode, existsSync(join(root, "node/bin"))]).toEqual([1, false]);
    expect(stderr).toContain("does not match its published checksum");
  });
});

test("a range of versions that the script cannot test for is refused", () => {
  expect(() => versionCondition("^20.19.0 || 22.x")).toThrow("22.x");
});
