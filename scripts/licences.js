import { readdirSync, readFileSync } from "node:fs";

/** The folders of the packages that a bundle's inputs come from, each once and in order. */
export function packagesAmong(inputs) {
  return [...new Set(inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))].sort();
}

/** The text of a package's licence, or its name where the package has no such file. */
export function licenceIn(folder) {
  const text = (name) => readFileSync(`${folder}/${name}`, "utf8");
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file ? text(file) : `Licence: ${JSON.parse(text("package.json")).license}`;
}

/** Each licence once, under the names of the packages that have it. */
export function licencesOf(inputs) {
  const names = new Map();
  for (const folder of [".", ...packagesAmong(inputs)]) {
    const { name } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const licence = licenceIn(folder);
    names.set(licence, [...(names.get(licence) ?? []), name]);
  }
  const notices = [...names].map(([licence, own]) => `${own.join(", ")}\n\n${licence}`);
  return [...notices, readFileSync("dist/engine/sandbox/libraries/LICENSES.txt", "utf8")].join("\n\n");
}
