export const SIMILAR_STYLES: string = `
main { max-width: 90rem; }
main > p { margin-top: 0.75rem; }
main > p, .notice { max-width: 60rem; }
.pairs :is(th, td) { padding: 0.25rem 1rem 0.25rem 0; vertical-align: baseline; }
.pairs th { color: var(--quiet); font-size: 0.875rem; overflow-wrap: normal; }
.pairs td { border-top: 1px solid var(--rule); }
.pairs .figure { white-space: nowrap; }
.pair { margin-top: 2rem; }
.pair > * + * { margin-top: 0.75rem; }
.pair ul { padding-left: 1.1rem; }
.beside { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem; }
.beside > div { border: 1px solid var(--rule); border-radius: 8px; }
.beside :is(h3, p) { padding: 0.3rem 0.75rem; font-size: 0.875rem; }
.beside h3 { border-bottom: 1px solid var(--rule); }
.beside ol { padding: 0.3rem 0 0.3rem 3.25rem; }
.beside li::marker { content: counter(list-item) "  "; color: var(--quiet); font: 0.75rem var(--mono); }
.beside code { display: block; min-height: 1.3rem; padding-inline: 0.5rem; font-size: 0.8125rem; white-space: pre-wrap; tab-size: 4; }
mark { padding-inline: 0.3rem; background: var(--accent-wash); color: inherit; box-shadow: inset 3px 0 var(--bar); }
.beside mark { display: block; padding: 0; }
.comment { color: var(--quiet); }
.string { color: var(--good); }
.keyword { color: var(--keyword); }
@media screen and (max-width: 48rem) {
  .beside { grid-template-columns: minmax(0, 1fr); gap: 0.25rem; }
  .pairs { font-size: 0.875rem; }
  .pairs :is(th, td) { padding-right: 0.4rem; }
}
@media print {
  .pair { break-before: page; }
  .beside code { font-size: 0.625rem; min-height: 1rem; }
}
`;
