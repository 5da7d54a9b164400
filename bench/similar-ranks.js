// Plants one copy at a time in a class of separately written solutions, and prints where its pair ranks.
// Usage: node bench/similar-ranks.js <a folder of guess-the-word submissions>
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compareClass } from "../dist/class/similar/compare.js";
import { disguised } from "../tests/support/disguise.js";
import { FILE, storedClassOf } from "./similar-class.js";

/** The corpus's other cases are small edits of `style-plain`, and so really are copies. */
const SEPARATELY_WRITTEN = /^(real-|habit-|style-plain$)/;

const [corpus] = process.argv.slice(2);
const read = (...path) => readFileSync(join(...path), "utf8");
const ids = readdirSync(corpus).filter((id) => SEPARATELY_WRITTEN.test(id));
const honest = Object.fromEntries(ids.map((id) => [id, read(corpus, id, FILE)]));
const pairsIn = (sources) => compareClass(storedClassOf(sources)).found.pairs;

function planted(id, copy) {
  const pairs = pairsIn({ ...honest, copy });
  const at = pairs.findIndex(({ ids }) => ids[0] === id && ids[1] === "copy");
  return at < 0 ? "not listed" : `rank ${at + 1}, at ${pairs[at].similarity}`;
}

console.log(`The closest pairs among ${ids.length} solutions, with no copy planted:`);
for (const { ids, similarity } of pairsIn(honest).slice(0, 8)) console.log(`  ${similarity} ${ids.join(" ")}`);
console.log("Renamed, reworded and reordered by a program:");
for (const id of ids) console.log(`  ${id}: ${planted(id, disguised(honest[id].replace(/^```.*/gm, "")))}`);
console.log("Disguised one by one:");
for (const name of readdirSync("bench/disguised")) {
  console.log(`  ${name}: ${planted(name.split(".")[0], read("bench/disguised", name))}`);
}
