import { readFileSync } from "node:fs";

const { packages: LOCKED } = JSON.parse(readFileSync("package-lock.json", "utf8"));

/** Where Node finds a package that the one at `from` imports. */
function placeOf(name, from) {
  const place = `${from && `${from}/`}node_modules/${name}`;
  if (place in LOCKED) return place;
  if (from === "") throw new Error(`${name} is not in package-lock.json.`);
  return placeOf(name, from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/"))));
}

/** These packages at the kit's own versions: as `dependencies`, and with all that they need as a lock file's `packages`. */
export function lockedPackages(names) {
  const places = new Set(names.map((name) => placeOf(name, "")));
  for (const place of places) {
    const { dependencies, peerDependencies, peerDependenciesMeta = {} } = LOCKED[place];
    for (const name of Object.keys({ ...dependencies, ...peerDependencies })) {
      if (dependencies?.[name] || !peerDependenciesMeta[name]?.optional) places.add(placeOf(name, place));
    }
  }
  // Without an address, a package comes from whichever registry the student's npm uses.
  const entryOf = ({ resolved: _resolved, dev: _dev, peer: _peer, ...entry }) => entry;
  return {
    dependencies: Object.fromEntries(names.toSorted().map((name) => [name, LOCKED[placeOf(name, "")].version])),
    packages: Object.fromEntries([...places].sort().map((place) => [place, entryOf(LOCKED[place])])),
  };
}
