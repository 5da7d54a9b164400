import { withoutComments } from "../support/source-text.js";

const EXPORTED =
  /\b(?:export\s+|exports\s*=\s*)\{([^}]{0,2000})\}|\b(?:export\s+(?:async\s+)?\w+\s+|exports(?:\.|\s*=\s*))([\w$]+)/g;
const MEMBER = /^[ \t]{1,8}(?:(?:public|static|readonly|async|get) ){0,3}([\w$]{1,80}) ?[(=:]/gm;
const MOST_ADDITIONS = 50;

export function exportsOf(source: string): string[] {
  return [...source.matchAll(EXPORTED)].flatMap(([, list, name]) => name ?? list.match(/[\w$]+/g) ?? []);
}

/** Leaves out comments, and all that an editor or a formatter may change. */
function gist(source: string): string {
  return withoutComments(source)
    .replace(/[\s;,()]/g, "")
    .replaceAll("'", '"');
}

/** What only a student's copy of a provided file offers, as in `WORDS` and `.nextChar`. Nothing if it is not edited. */
export function additionsTo(original: string, copy: string): string[] | undefined {
  if (gist(copy) === gist(original)) return undefined;
  const code = withoutComments(copy);
  const [exported, words] = [exportsOf(original), new Set(withoutComments(original).match(/[\w$]+/g))];
  const members = [...code.matchAll(MEMBER)].flatMap(([, name]) => (words.has(name) ? [] : `.${name}`));
  return [...exportsOf(code).filter((name) => !exported.includes(name)), ...members].slice(0, MOST_ADDITIONS);
}
