/** What only a student's own page has: their code, and the list of every check. */
export const SOURCE_STYLES: string = `
.source { padding: 0 0 0.5rem; }
.source h3 { margin-bottom: 0.5rem; padding: 0.6rem 1.25rem; border-bottom: 1px solid var(--rule); font: 600 0.875rem/1.5 var(--mono); }
.source ol { padding: 0; list-style: none; counter-reset: line; }
.source li { position: relative; padding: 0 0.75rem 0 3.75rem; counter-increment: line; scroll-margin-top: 30vh; }
.source li::before { content: counter(line); position: absolute; left: 0; width: 2.75rem; color: var(--quiet); font: 0.75rem/1.4rem var(--mono); text-align: right; }
.source code { display: block; min-height: 1.4rem; line-height: 1.4rem; white-space: pre-wrap; tab-size: 4; }
.comment { color: var(--quiet); }
.string { color: var(--good); }
.keyword { color: var(--keyword); }
.flagged { display: flow-root; background: var(--warn-wash); box-shadow: inset 3px 0 var(--warn-bar); }
.remark { margin: 0.3rem 0 0.6rem; padding: 0.5rem 0.75rem; border: 1px solid var(--warn-bar); border-radius: 8px; background: var(--card); font-size: 0.9375rem; }
.remark a { font-weight: 600; }
.remark.note { border-color: var(--rule); }
.checks { margin-top: 2rem; }
.checks th { padding-top: 0.75rem; }
.checks td { padding: 0.1rem 0.75rem 0.1rem 0; font-size: 0.9375rem; vertical-align: baseline; }
.checks td:is(:first-child, :last-child) { width: 1%; white-space: nowrap; }
.checks td:last-child { padding-right: 0; text-align: right; }
.passed { color: var(--good); }
.failed { color: var(--warn); font-weight: 600; }
@media (max-width: 40rem) {
  .source li { padding: 0 0.5rem 0 2.5rem; }
  .source li::before { width: 2rem; }
  .source code { font-size: 0.75rem; tab-size: 2; }
}
`;
