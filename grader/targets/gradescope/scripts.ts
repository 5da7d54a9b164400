export const RUNTIME_FOLDER = "gradekit";

const NODE_TO_INSTALL = "v22.20.0";

const PREAMBLE = `#!/usr/bin/env bash
set -euo pipefail
root="\${AUTOGRADER_ROOT:-/autograder}"`;

/** An `engines` range such as `^20.19.0 || >=24.0.0`, in the shell's arithmetic: there may be no Node to ask. */
export function versionCondition(range: string): string {
  const conditions = range.split("||").map((alternative) => {
    const [, operator, major, minor] = alternative.trim().match(/^(\^|>=)(\d+)\.(\d+)\.0$/) ?? [];
    if (!operator) throw new Error(`setup.sh cannot test for Node ${alternative.trim()}.`);
    const sameMajor = `(major == ${major} && minor >= ${minor})`;
    return operator === "^" ? sameMajor : `${sameMajor} || major > ${major}`;
  });
  return conditions.join(" || ");
}

export function setupScript(nodeRange: string): string {
  return `${PREAMBLE}

has_supported_node() {
  local major minor
  command -v node > /dev/null && command -v npm > /dev/null || return 1
  IFS=. read -r major minor _ <<< "$(node --version | tr -d v)"
  (( ${versionCondition(nodeRange)} ))
}

install_node() {
  local release="\${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/${NODE_TO_INSTALL}" processor=x64 archive file download
  if [[ "$(uname -m)" == aarch64 ]]; then processor=arm64; fi
  archive="node-${NODE_TO_INSTALL}-linux-$processor.tar.gz"
  if ! command -v curl > /dev/null; then
    apt-get update
    apt-get install -y --no-install-recommends ca-certificates curl
  fi
  download="$root/node-download"
  mkdir -p "$download" "$root/node"
  for file in SHASUMS256.txt "$archive"; do
    curl --fail --silent --show-error --location --retry 3 --output "$download/$file" "$release/$file"
  done
  if ! (cd "$download" && grep " $archive$" SHASUMS256.txt | sha256sum --check --strict); then
    echo "$archive does not match its published checksum, so it was not installed." >&2
    exit 1
  fi
  tar -xzf "$download/$archive" -C "$root/node" --strip-components=1 --no-same-owner
  rm -r "$download"
}

if ! has_supported_node; then
  install_node
  PATH="$root/node/bin:$PATH"
fi

# run_autograder may get another PATH, so it is given this very Node.
ln -sf "$(node --print process.execPath)" "$root/gradekit-node"

cd "$root/source"
npm install --omit=dev --ignore-scripts --no-audit --no-fund
node ${RUNTIME_FOLDER}/self-check.js
`;
}

export const RUN_SCRIPT: string = `${PREAMBLE}

# Whatever goes wrong from here on, Gradescope must find no score.
rm -f "$root/results/results.json"
exec "$root/gradekit-node" "$root/source/${RUNTIME_FOLDER}/run.js" "$root"
`;
