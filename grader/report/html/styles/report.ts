/** The teacher's page: charts, lists, the table of students and the dialog that shows one of them. */
export const REPORT_STYLES: string = `
.asked-for { outline: 2px solid var(--accent); scroll-margin: 1rem; }
.report { max-width: 72rem; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem; }
.report a { text-decoration: none; }
.report a:hover, .report p a { text-decoration: underline; }
button, input, select { color: inherit; font: inherit; }
button { cursor: pointer; }
input, select, .steps button { min-height: 2.5rem; padding: 0 0.75rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--card); }
.tag { padding: 0.05rem 0.5rem; border-radius: 1rem; background: var(--well); color: var(--quiet); font-size: 0.8125rem; font-weight: 400; white-space: nowrap; }
.tag.warning { background: var(--warn-wash); color: var(--warn); }

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr)); gap: 0.75rem 0.5rem; }
.figures dt { color: var(--quiet); font-size: 0.875rem; }
.figures dd { font-size: 1.6rem; font-weight: 700; line-height: 1.2; }
.figures small { display: inline-block; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); column-gap: 1rem; }
.chart { display: flex; flex-direction: column; }
.histogram { flex: 1; display: grid; grid-template-columns: repeat(11, minmax(0, 1fr)); gap: 1%; min-height: 11rem; padding: 0; list-style: none; }
.histogram li { position: relative; display: flex; align-items: end; }
.histogram svg { position: absolute; top: 0; width: 100%; height: calc(100% - 1.5rem); overflow: visible; fill: var(--bar); }
.histogram .full svg { fill: var(--good-bar); }
.histogram text { fill: var(--text); font-size: 0.8125rem; text-anchor: middle; }
.histogram span { flex: 1; height: 1.5rem; border-top: 1px solid var(--rule); color: var(--quiet); font-size: 0.75rem; line-height: 1.75rem; text-align: center; white-space: nowrap; }
.stack { display: flex; flex-direction: column; }
.stack > :last-child { flex: 1; }
#pass-rates th { width: 45%; }
#pass-rates table, #roster h3 { margin-top: 0.5rem; font-size: 0.9375rem; }
#pass-rates small:not(.automatic) { display: inline-block; min-width: 3.75rem; margin-left: 0.25rem; }

.items, .names, .check-ids { padding: 0; list-style: none; }
.items > li { margin-top: 0.65rem; padding-top: 0.65rem; border-top: 1px solid var(--rule); font-size: 0.9375rem; }
.items h3 { font-size: inherit; font-weight: 600; }
.aside { float: right; margin-left: 0.75rem; }
.who { clear: both; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.1rem 1rem; }
.names { display: flex; flex-wrap: wrap; gap: 0.1rem 0.4rem; }
.names li:not(:last-child)::after { content: ","; }
.more[open] { flex-basis: 100%; min-width: 0; }
.more > summary { color: var(--quiet); font-size: 0.875rem; }
.more > :is(p, dl, ol, .edit) { margin-top: 0.5rem; }
.items + .more { margin-top: 0.75rem; }
.check-ids code { font-size: 0.75rem; }
.apart { margin-top: 0.75rem; padding-top: 0.65rem; border-top: 1px solid var(--rule); font-size: 0.9375rem; }
.advice + p { margin-top: 0.35rem; }
.around { padding: 0.5rem 0.5rem 0.5rem 3.25rem; border-radius: 8px; background: var(--well); }
.around li::marker { content: counter(list-item) "\\a0\\a0"; color: var(--quiet); font: 0.75rem var(--mono); }
.around code { display: block; font-size: 0.8125rem; white-space: pre-wrap; tab-size: 2; }
.around .faulty { background: var(--mark); }
#change p { margin-top: 0.5rem; }
.rows { margin: 0.5rem 0 0; padding: 0.5rem 1rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--well); white-space: pre-wrap; }

.toolbar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; margin-bottom: 0.5rem; }
.toolbar > div { flex: 100 1 14rem; }
.toolbar input { flex: 1 1 14rem; min-width: 0; }
.toolbar select { flex: 1 1 auto; }
#order { display: none; max-width: 100%; }
#students { min-height: 24rem; }
.scrolls { overflow-x: auto; }
#table :is(th, td) { padding: 0.4rem 0.5rem; border-bottom: 1px solid var(--rule); font-weight: 400; text-align: right; }
#table th:first-child { min-width: 11rem; padding-left: 0; text-align: left; }
#table thead th { position: sticky; top: 0; background: var(--card); overflow-wrap: normal; vertical-align: bottom; }
#table thead .part { width: 5.5rem; }
#table button { padding: 0; border: 0; background: none; font-size: 0.8125rem; font-weight: 600; line-height: 1.3; text-align: inherit; }
#table button:hover, #table [aria-sort] button { color: var(--accent); }
#table button small { display: block; font-size: 0.75rem; white-space: nowrap; }
#table [aria-sort] button::before { content: "↑" / ""; margin-right: 0.2rem; }
#table [aria-sort="descending"] button::before { content: "↓" / ""; }
#table tbody tr:hover { background: var(--page); }
#table tbody a { margin-right: 0.25rem; scroll-margin-top: 5rem; }
#table td { white-space: nowrap; }
#table td:not(.part) { font-weight: 700; }
#table td.part { color: var(--quiet); }
#table td b { margin-right: -0.35rem; padding: 0.1rem 0.35rem; border-radius: 4px; background: var(--warn-wash); color: var(--warn); }
#table .namesake { display: none; }
.report > .quiet { margin-top: 1rem; }

dialog { width: min(50rem, 100%); max-width: none; height: 100%; max-height: none; margin: 0 0 0 auto; padding: 0; border: 0; background: var(--page); color: inherit; }
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: rgb(10 14 22 / 0.5); }
html:has(dialog[open]) { overflow: hidden; }
.steps { display: flex; align-items: center; gap: 0.5rem; padding: 0.6rem 1.25rem; border-bottom: 1px solid var(--rule); background: var(--card); white-space: nowrap; }
.steps [aria-disabled="true"] { opacity: 0.45; cursor: default; }
#close { margin-left: auto; }
#panel { flex: 1; padding: 1.25rem; overflow-y: auto; outline-offset: -2px; }
@media screen and (max-width: 62rem) {
  #table .part:not(.sorted) { display: none; }
  #order { display: block; }
}
@media (max-width: 40rem) {
  .steps, #panel { padding-inline: 0.75rem; }
  .figures dd { font-size: 1.25rem; }
  .figures small { font-size: 0.75rem; }
  .histogram :is(span, text) { font-size: 0.625rem; }
  #pass-rates table { font-size: 0.875rem; }
  #pass-rates small:not(.automatic) { display: block; min-width: 0; margin: -0.25rem 0 0; font-size: 0.75rem; }
  .names { row-gap: 0.2rem; }
  #table th:first-child { min-width: 0; }
  #table tbody :is(th, td) { padding-block: 0.6rem; }
  #table :is(th, td):not(:first-child) { padding-inline: 0.35rem; }
  #table thead .part { width: auto; }
  #table .automatic, #table td small, #table .tag { white-space: normal; overflow-wrap: normal; }
  #table .tag { display: inline-block; }
}
@media print {
  nav, .toolbar :is(input, select) { display: none; }
  #table, #table button { font-size: 0.7rem; }
  #table :is(th, td) { padding-inline: 0.25rem; }
  #table th:first-child { min-width: 8rem; }
  #table thead .part { width: auto; }
  /* Otherwise the headings are blank where they repeat, on each later sheet. */
  #table thead th { position: static; }
  #table button { display: contents; }
  .scrolls { overflow: visible; }
  .pair:has(.stack), .stack, .who { display: block; }
  .names:has(+ .rest) li:last-child::after { content: ","; }
  .items > li:not(:has(.example)), .around, .evidence { break-inside: avoid; }
  /* An example for every rare mistake would fill dozens of sheets. */
  .rest .example:not([open]) { display: none; }
  html:has(dialog[open]) { overflow: visible; }
  html:has(dialog[open]) main, .steps, .change, dialog::backdrop { display: none; }
  dialog[open] { display: block; position: absolute; width: 100%; height: auto; overflow: visible; background: none; }
  #panel { overflow: visible; outline: none; }
}
`;
