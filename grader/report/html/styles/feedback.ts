/** One student's marks and problems, on their own page and in the report. */
export const FEEDBACK_STYLES: string = `
main.feedback { max-width: 60rem; }
.feedback h2 { margin-top: 2rem; }
.total .automatic { display: inline; margin-left: 0.25rem; font-size: 0.875rem; }
.total { font-size: 1.75rem; line-height: 1.2; font-weight: 700; }
.marks :is(th, td) { padding: 0.2rem 0; font-weight: 400; }
.marks th { width: 16rem; }
.marks td:nth-child(2) { padding-inline: 0.75rem; }
.marks td:last-child { width: 1%; padding-right: 0; text-align: right; white-space: nowrap; }
.marks .full .bar { fill: var(--good-bar); }
.marks .short .bar { fill: var(--warn-bar); }
.marks .short :is(th, td) { font-weight: 600; }
.marks .sum :is(th, td) { border-top: 1px solid var(--rule); font-weight: 600; }
.marks td.rubric:last-child { width: auto; text-align: left; white-space: normal; }
.rubric ul { padding-left: 1.5rem; }
.handing { margin-top: 0.5rem; }
.comments { list-style: none; }
.comments li + li { margin-top: 0.75rem; padding-top: 0.75rem; border-top: 1px solid var(--rule); }
.quoted { margin-block: 0.25rem; padding: 0.25rem 0.75rem; border-radius: 6px; background: var(--well); white-space: pre-wrap; }
.outdated { color: var(--warn); }
.problem > * + * { margin-top: 0.75rem; }
.problem h3 { display: flex; gap: 0.6rem; }
.problem h3 + p { margin: 0 0 0 2.1rem; }
.number { flex: none; min-width: 1.5rem; height: 1.5rem; border-radius: 0.75rem; background: var(--warn); color: var(--card); font-size: 0.875rem; line-height: 1.5rem; text-align: center; }
.problem:target { border-color: var(--accent); }
:target { scroll-margin-top: 1rem; }
.excerpt { display: flex; gap: 0.75rem; align-items: baseline; padding: 0.5rem 1rem; border-radius: 8px; background: var(--warn-wash); }
.excerpt span { flex: none; }
:is(.excerpt, .edit) code { min-width: 0; white-space: break-spaces; }
.edit :is(del, ins) { display: block; padding: 0.15rem 1rem; background: var(--warn-wash); text-decoration: none; }
.edit ins { background: var(--good-wash); }
.evidence { display: grid; grid-template-columns: fit-content(10rem) minmax(0, 1fr); gap: 0.3rem 1rem; align-items: baseline; padding: 0.75rem 1rem; border-radius: 8px; background: var(--well); }
.evidence dt { color: var(--quiet); font-size: 0.875rem; }
.evidence :is(code, samp) { display: block; white-space: break-spaces; }
.evidence .key { display: inline; }
.evidence samp { padding: 0.3rem 0.6rem; border: 1px solid var(--rule); border-radius: 6px; background: var(--card); }
kbd { padding: 0.1rem 0.4rem; border: 1px solid var(--rule); border-radius: 4px; background: var(--card); line-height: 2; white-space: pre-wrap; }
mark { background: var(--mark); color: inherit; box-shadow: 0 2px var(--warn); }
mark kbd { background: var(--mark); border-color: var(--warn); }
.gap::after { content: " "; }
.blank { background: radial-gradient(circle, var(--accent) 0.13em, transparent 0.17em); }
.hint { padding: 0.5rem 1rem; border-radius: 8px; background: var(--accent-wash); }
.hint b { margin-right: 0.25rem; color: var(--accent); }
.notes { list-style: none; }
.notes li + li { margin-top: 0.5rem; }
.provenance { margin-top: 1.5rem; }
.provenance code { font-size: 0.75rem; }
@media (max-width: 40rem) {
  .total { font-size: 1.45rem; }
  .marks { font-size: 0.875rem; }
  .marks th { width: 52%; }
  .evidence { grid-template-columns: minmax(0, 1fr); gap: 0; padding-inline: 0.75rem; }
  .evidence dd + dt { margin-top: 0.4rem; }
}
@media (forced-colors: active) {
  .blank { text-decoration: underline dotted; }
  svg { fill: CanvasText !important; }
}
`;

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
.remark.by-marker { border-color: var(--accent); }
.by-marker b { margin-right: 0.25rem; color: var(--accent); }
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
