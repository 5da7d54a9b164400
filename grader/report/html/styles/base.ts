/** Colours, type and the boxes that every page uses. */
export const BASE_STYLES: string = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --well: #f1f3f6; --rule: #dde1e7; --text: #1c2330; --quiet: #586274;
  --accent: #2458b3; --accent-wash: #ebf1fc; --bar: #5585d6;
  --good: #1a6f45; --good-wash: #e7f5ec; --good-bar: #3d9f70;
  --warn: #8a4600; --warn-wash: #fdf2df; --warn-bar: #d98a1c; --mark: #ffd98a; --keyword: #7b3aad;
  --sans: system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
  --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12161d; --card: #1b212b; --well: #252c38; --rule: #343d4c; --text: #e5e9f0; --quiet: #a2adbe;
    --accent: #92b8fa; --accent-wash: #1e2c45; --bar: #5f8fe0;
    --good: #7fd4a4; --good-wash: #17301f; --good-bar: #46a878;
    --warn: #f3bf73; --warn-wash: #372a15; --warn-bar: #d9952f; --mark: #75500c; --keyword: #d0a8f5;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { -webkit-text-size-adjust: 100%; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 var(--sans); overflow-wrap: anywhere; }
main { margin: 0 auto; padding: 2rem 1.25rem 3rem; }
h1, h2, h3, p, ul, ol, dl, dd { margin: 0; }
h1 { font-size: 1.75rem; line-height: 1.2; letter-spacing: -0.01em; }
h2 { font-size: 1.15rem; }
h3 { font-size: 1rem; }
a { color: var(--accent); text-underline-offset: 0.15em; }
code, samp, kbd { font: 0.875rem/1.6 var(--mono); font-variant-ligatures: none; }
small, .quiet { color: var(--quiet); font-size: 0.875rem; font-weight: 400; }
table { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums; }
th { text-align: left; }
summary { cursor: pointer; color: var(--accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.prose { white-space: pre-wrap; }
.heading { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: end; gap: 0.5rem 2rem; }
.card { margin-top: 1rem; padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
.notice { margin-top: 1rem; padding: 0.75rem 1.25rem; border-radius: 10px; background: var(--accent-wash); }
.notice ul { padding-left: 1.1rem; }
.notice.warning { background: var(--warn-wash); }
.notice.good { background: var(--good-wash); color: var(--good); font-weight: 600; }
.automatic { display: block; font-size: 0.75rem; letter-spacing: 0; white-space: nowrap; }
.bar { display: block; width: 100%; height: 0.5rem; border-radius: 0.25rem; background: var(--well); fill: var(--bar); }
@media (max-width: 40rem) {
  main { padding: 1.25rem 0.75rem 2rem; }
  h1 { font-size: 1.45rem; }
  .card, .notice { padding-inline: 0.875rem; }
}
@media print {
  * { print-color-adjust: exact; }
  body { background: none; }
  .problem, tr { break-inside: avoid; }
  h2, h3, summary { break-after: avoid; }
  details::details-content { content-visibility: visible; }
  @supports selector(::details-content) {
    summary { list-style: none; }
    .rest > summary { display: none; }
  }
}
`;
