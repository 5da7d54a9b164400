import { execaSync } from "execa";
import { scratchFolder, writeFiles } from "./scratch.js";

const SETTINGS = [
  "user.name=Invented Student",
  "user.email=invented@example.edu",
  "commit.gpgsign=false",
  "core.autocrlf=false",
];

export function git(folder, args, options = {}) {
  return execaSync("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], { cwd: folder, ...options })
    .stdout;
}

/** Commits `files`, and entries that need nothing on disk: `links` (path to target) and `submodules` (paths). */
export function commitTo(folder, files = {}, { links = {}, submodules = [] } = {}) {
  writeFiles(folder, files);
  git(folder, ["add", "--all"]);
  const add = (mode, sha, path) => git(folder, ["update-index", "--add", "--cacheinfo", `${mode},${sha},${path}`]);
  for (const [path, input] of Object.entries(links))
    add("120000", git(folder, ["hash-object", "-w", "--stdin"], { input }), path);
  for (const path of submodules) add("160000", "1".repeat(40), path);
  git(folder, ["commit", "--quiet", "--allow-empty", "--message", "Work"]);
  return git(folder, ["rev-parse", "HEAD"]);
}

export function gitRepository(files = {}, special = {}, folder = scratchFolder()) {
  git(folder, ["init", "--quiet"]);
  commitTo(folder, files, special);
  return folder;
}
