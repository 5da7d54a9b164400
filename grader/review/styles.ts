import { BASE_STYLES } from "../report/html/styles/base.js";
import { CONTROL_STYLES } from "../report/html/styles/controls.js";
import { FEEDBACK_STYLES } from "../report/html/styles/feedback.js";

/** The report's colours, boxes and evidence, with the marking page's own layout on top. */
export const REVIEW_STYLES: string = `${BASE_STYLES}${FEEDBACK_STYLES}${CONTROL_STYLES}
body { display: grid; grid-template: "alerts alerts" auto "list main" minmax(0, 1fr) "status status" auto / 15.5rem minmax(0, 1fr); height: 100dvh; }

aside { grid-area: list; display: flex; flex-direction: column; min-height: 0; padding-top: 0.75rem; border-right: 1px solid var(--rule); background: var(--card); }
aside > :not(nav), nav > :not(ol) { margin-inline: 0.75rem; }
h1 { font-size: 1.1rem; }
nav { display: flex; flex-direction: column; gap: 0.5rem; min-height: 0; margin-top: 0.5rem; }
nav input#search { width: auto; }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem; }
.filters button { padding: 0.1rem 0.55rem; border-radius: 1rem; font-size: 0.875rem; }
.filters [aria-pressed=true] { border-color: var(--accent); background: var(--accent-wash); }
nav ol { position: relative; padding: 0; overflow: auto; border-top: 1px solid var(--rule); list-style: none; }
nav li button, nav li button.link, .empty { display: flex; align-items: center; gap: 0.4rem; width: 100%; padding: 0.3rem 0.75rem; border: 0; border-radius: 0; text-align: left; outline-offset: -2px; }
nav li button:hover { background: var(--well); }
nav li [aria-current=true] { background: var(--accent-wash); box-shadow: inset 3px 0 var(--accent); }
nav bdi { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
nav li button .quiet { flex: none; margin-left: auto; }
.flag { flex: none; width: 1.1rem; border-radius: 50%; background: var(--warn); color: var(--card); font: 700 0.75rem/1.1rem var(--sans); text-align: center; }

main { grid-area: main; display: grid; grid-template: "heading heading" auto "code panel" minmax(0, 1fr) / minmax(0, 1fr) clamp(22rem, 38%, 36rem); margin: 0; padding: 0; }
main > header { grid-area: heading; flex-wrap: wrap; min-height: 4.2rem; padding: 0.5rem 1rem; border-bottom: 1px solid var(--rule); }
main > header > div { flex: 1 1 18rem; }
main > .notice { margin: 1rem; }
h2 bdi { margin-right: 0.5rem; }
.score { color: var(--quiet); font-weight: 400; white-space: nowrap; }
.code { grid-area: code; overflow: auto; border-right: 1px solid var(--rule); background: var(--card); scroll-padding: 5rem; }
.code > .notice { margin: 1rem; }
.file h3 { position: sticky; top: 0; flex-wrap: wrap; padding: 0.4rem 1rem; border-bottom: 1px solid var(--rule); background: var(--well); }
.file ol { padding: 0.4rem 0; list-style: none; }
button.line { display: flex; align-items: start; width: 100%; padding: 0 0.5rem 0 0; border: 0; border-radius: 0; background: none; text-align: left; user-select: text; outline-offset: -2px; }
button.line:hover { background: var(--accent-wash); }
.line code { flex: 1; min-width: 0; line-height: 1.5rem; white-space: pre-wrap; tab-size: 4; }
.gutter { flex: none; width: 3.25rem; padding-right: 0.9rem; color: var(--quiet); font: 0.75rem/1.5rem var(--mono); text-align: right; user-select: none; }
.flagged > .line { background: var(--warn-wash); }
.cursor > .line { box-shadow: inset 0 0 0 1px var(--accent), inset 4px 0 var(--accent); }
.said { padding: 0.4rem 0.75rem; border-radius: 8px; background: var(--accent-wash); }
.file .said { margin: 0.3rem 1rem 0.4rem 3.25rem; }
.said.outdated { background: var(--warn-wash); }

.panel { grid-area: panel; padding: 0 0.9rem 0.9rem; overflow: auto; }
.panel > * { margin-top: 0.75rem; }
.panel > :is(.card, .notice) { padding: 0.7rem 0.9rem; }
:is(.flags, .conflict) > * + * { margin-top: 0.4rem; }
.rubric ul { margin: 0.4rem 0; padding: 0; list-style: none; }
.rubric li { display: flex; gap: 0.6rem; margin-top: 0.3rem; }
.rubric .link { flex: none; }
.item { display: flex; flex: 1; align-items: baseline; gap: 0.6rem; text-align: left; }
.item kbd { flex: none; font-size: 0.875rem; }
.item kbd:empty { visibility: hidden; }
.item b { flex: none; margin-left: auto; }
.item[aria-pressed=true] { border-color: var(--accent); background: var(--accent-wash); box-shadow: 0 0 0 1px var(--accent); }
.item[aria-pressed=true] kbd { border-color: var(--accent); background: var(--accent); color: var(--card); }
.item[aria-pressed=true] b::before { content: "✓ "; color: var(--accent); }
.item.unsaved { border-style: dashed; box-shadow: none; }
main[aria-busy=true] > * { opacity: 0.5; transition: opacity 0s 0.3s; }
.automatic { color: var(--quiet); font-weight: 400; white-space: normal; }
h2 .automatic { display: inline; font-size: 0.875rem; white-space: nowrap; }
.decision .link { text-align: left; }
.panel .evidence { grid-template-columns: fit-content(7rem) minmax(0, 1fr); padding-inline: 0.75rem; }
.panel th { font-weight: 400; }
.panel tr:last-child { font-weight: 700; }
.panel td { width: 1%; padding-left: 1rem; text-align: right; white-space: nowrap; }
.panel td button { font-weight: 400; }
.decision { margin-top: 0.5rem; font-size: 0.875rem; }

footer { grid-area: status; display: flex; align-items: center; gap: 0.4rem; padding: 0.4rem 0.75rem; border-top: 1px solid var(--rule); background: var(--card); }
footer > :not(.message) { flex: none; }
.message { flex: 1; margin-left: 0.5rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.fields, .phrases { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6rem; }
label > :is(input:not([type=checkbox]), select) { height: 2.4rem; margin-top: 0.2rem; }
::placeholder { color: var(--quiet); }
textarea { resize: vertical; }
.fields { grid-template-columns: 1fr 1fr; }
.wide { grid-column: 1 / -1; }
.choice { display: flex; align-items: baseline; gap: 0.5rem; }
.recipients { display: grid; gap: 0.4rem; max-height: 15rem; margin: 0; padding: 0.5rem 0.75rem; overflow: auto; border: 1px solid var(--rule); border-radius: 7px; list-style: none; }
.recipients span { min-width: 0; }
.recipients code { display: block; white-space: pre-wrap; }
.phrases { gap: 0.3rem; }
.phrases button { display: flex; justify-content: space-between; gap: 1rem; text-align: left; }
.phrases button .quiet { flex: none; }

@media (max-width: 68rem) {
  body { grid-template: "alerts" auto "list" auto "main" minmax(0, 1fr) "status" auto / minmax(0, 1fr); }
  aside { flex-flow: row wrap; align-items: baseline; padding-block: 0.4rem; border-right: 0; border-bottom: 1px solid var(--rule); }
  nav { position: relative; flex-flow: row wrap; width: 100%; margin-top: 0.3rem; }
  nav ol { display: none; position: absolute; top: 100%; z-index: 3; width: min(22rem, 100%); max-height: 50dvh; margin-top: 0.4rem; background: var(--card); box-shadow: 0 0.3rem 1rem #0005; }
  nav:is(:focus-within, :active) ol { display: block; }
}
@media (max-width: 56rem) {
  main { grid-template-columns: minmax(0, 1fr) 21rem; }
  .line code { font-size: 0.8rem; }
  .gutter { width: 2.5rem; }
  .panel .evidence { grid-template-columns: minmax(0, 1fr); }
  .panel table { font-size: 0.85rem; }
  .panel td { padding-left: 0.5rem; }
  .file h3 .quiet { display: none; }
}
@media (max-width: 40rem) {
  body { display: block; height: auto; }
  main { display: block; min-height: 100dvh; }
  .alerts { position: sticky; top: 0; z-index: 2; }
  .alerts .spread, footer { flex-wrap: wrap; }
  footer { position: sticky; bottom: 0; }
  .message { order: 1; flex-basis: 100%; margin: 0; }
  .saved { margin-left: auto; }
  main > header.spread { display: contents; }
  main > header > div { position: sticky; top: 0; z-index: 1; padding: 0.5rem 1rem; border-bottom: 1px solid var(--rule); background: var(--card); }
  main > header > .buttons { margin: 0.5rem 1rem 0; }
  .file h3 { position: static; }
}
`;
