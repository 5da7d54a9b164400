import { type Source, specifierOf, ts } from "./source.js";

const PAGE = "a page's DOM";
const NETWORK = "fetch or the network";

const GLOBALS: [RegExp, string][] = [
  [/^(document|window|localStorage|sessionStorage|navigator|alert|DOMParser|HTML\w*Element|jQuery)$/, PAGE],
  [/^(fetch|XMLHttpRequest|WebSocket)$/, NETWORK],
];
const PACKAGES: [RegExp, string][] = [
  [/jsdom|^(happy-dom|@testing-library|jquery|react|react-dom|vue|enzyme|puppeteer|playwright)(\/|$)/, PAGE],
  [/(^|-)fetch(-|$)|^(node:)?(https?|net)$|^(axios|nock|msw|supertest|chai-http|express)(\/|$)/, NETWORK],
];

function needIn(table: [RegExp, string][], name: string): string | undefined {
  return table.find(([pattern]) => pattern.test(name))?.[1];
}

/** Refuses a file that is written for a browser or a server. That reason comes before any other, since no edit helps. */
export function requireNoBrowser(source: Source): void {
  const needed = new Set<ts.Node>(source.freeNames.filter(({ text }) => !source.doesWithout(text)));
  for (const node of source.nodes) {
    const isOfGlobal = ts.isPropertyAccessExpression(node) && /^global(This)?$/.test(node.expression.getText());
    const global = isOfGlobal ? node.name.text : needed.has(node) && node.getText();
    const specifier = specifierOf(node)?.text;
    const isPackage = specifier !== undefined && !specifier.startsWith(".");
    const need = global ? needIn(GLOBALS, global) : isPackage && needIn(PACKAGES, specifier);
    if (!need) continue;
    const limit = "gradekit runs code without a browser or a network, so it cannot grade this exercise.";
    throw source.refusal(node, `this needs ${need} (${global || specifier}). ${limit}`);
  }
}
