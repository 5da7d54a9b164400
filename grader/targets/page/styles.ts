import { BASE_STYLES } from "../../report/html/styles/base.js";
import { CONTROL_STYLES } from "../../report/html/styles/controls.js";
import { FEEDBACK_STYLES } from "../../report/html/styles/feedback.js";

const LAYOUT = `
#page { display: grid; grid-template: "tools" auto "alerts" auto "main" minmax(0, 1fr) "status" auto / minmax(0, 1fr); height: 100dvh; }
#page > .notice { margin: 1rem; }
button[aria-disabled=true] { opacity: 0.5; cursor: default; transition: opacity 0s 0.2s; }
button[aria-disabled=true]:hover:not(.primary) { border-color: var(--rule); }
#page > header { grid-area: tools; display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 1rem; padding: 0.5rem 1rem; border-bottom: 1px solid var(--rule); background: var(--card); }
h1 { flex: 0 1 calc(29vw - 2rem); font-size: 1.15rem; }
header .primary { padding-inline: 1.4rem; }
[role=status] { flex: 1 1 15rem; font-weight: 600; }
footer { grid-area: status; display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; padding: 0.15rem 1rem; border-top: 1px solid var(--rule); background: var(--card); }
main { grid-area: main; display: grid; width: 100%; margin: 0; padding: 0; }
main.wide { grid-template: "task files tabs" auto "task files pane" minmax(0, 1fr) / 29% minmax(0, 1fr) 30%; }
main.narrow { grid-template: "files tabs" auto "files pane" minmax(0, 1fr) / minmax(0, 1fr) 42%; }
.files { grid-area: files; display: flex; flex-direction: column; min-height: 0; border-inline: 1px solid var(--rule); background: var(--card); }
.bar-of-tabs { display: flex; align-items: center; gap: 0.75rem; padding-right: 0.75rem; background: var(--well); box-shadow: inset 0 -1px var(--rule); }
.bar-of-tabs > button { flex: none; }
.of-panes { grid-area: tabs; }
[role=tablist] { display: flex; flex: 1; overflow-x: auto; scrollbar-width: thin; }
[role=tab] { flex: none; padding: 0.45rem 0.85rem; border: 0; border-radius: 0; background: none; color: var(--quiet); outline-offset: -2px; }
[role=tab][aria-selected=true] { background: var(--card); color: var(--text); box-shadow: inset 0 2px var(--accent); }
.of-panes [aria-selected=true] { background: var(--page); }
.read-only { padding: 0.3rem 0.85rem; background: var(--accent-wash); }
.pane, .task { padding: 0 1rem 1rem; overflow: auto; outline-offset: -2px; }
.pane { grid-area: pane; position: relative; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.pane[aria-busy=true] > * { opacity: 0.5; transition: opacity 0s 0.3s; }
dialog { margin: 4rem auto auto; }
dialog > * + * { margin-top: 0.75rem; }
@media (max-width: 74.99rem) { h1 { flex: 0 1 auto; } }
@media (max-width: 56rem) {
  main.narrow { grid-template: "files" minmax(0, 1fr) "tabs" auto "pane" minmax(0, 1fr) / minmax(0, 1fr); }
  .files { border: 0; border-bottom: 1px solid var(--rule); }
  h1 { flex: 1 1 40%; order: -2; }
  [role=status] { order: -1; flex-basis: 50%; text-align: right; }
  #page > header { justify-content: space-between; }
  .keys { display: none; }
}
@media (max-height: 30rem) { #page { height: 45rem; } }
@media (pointer: coarse) {
  button, select { min-height: 2.75rem; }
  :is(footer, .pane) button.link { min-height: 1.75rem; }
  /* With smaller type, a tablet zooms in on a field that gets the focus. */
  .pane :is(input, select) { font-size: 16px; }
}
`;

const TASK = `
.task { grid-area: task; background: var(--card); }
.narrow .task { grid-area: pane; }
.task.away { visibility: hidden; }
.task > * { margin-top: 0.75rem; }
.task :is(h2, h3) { margin-top: 1.25rem; font-size: 1.1rem; }
.task > h2:first-child { margin-top: 0.75rem; font-size: 1.3rem; }
.task :is(ul, ol) { padding-left: 1.4rem; }
.task li + li { margin-top: 0.3rem; }
.task :not(pre) > code { padding: 0 0.2em; border-radius: 4px; background: var(--well); }
.task pre { margin-bottom: 0; padding: 0.5rem 0.75rem; border-radius: 8px; background: var(--well); white-space: pre-wrap; }
.task table { display: block; overflow-x: auto; font-size: 0.875rem; overflow-wrap: normal; }
.task :is(th, td) { padding: 0.25rem 0.5rem; border-bottom: 1px solid var(--rule); vertical-align: baseline; }
.task td code { white-space: nowrap; }
.task a:not([href]) { color: inherit; }
.task img { max-width: 100%; }
.task blockquote { margin-inline: 0; padding-left: 0.75rem; border-left: 3px solid var(--rule); }
`;

const PANES = `
.pane > *, .ending > *, .problem .rendered > * + * { margin-top: 0.75rem; }
.pane .card { padding: 0.7rem 0.9rem; }
.pane .notice { padding: 0.5rem 0.9rem; }
.problem > :first-child { margin-top: 0; }
.problem h3 + .place { margin-left: 0; }
.problem h3:has(.number) + .place { margin-left: 2.1rem; }
.pane .link { text-align: left; }
.pane .evidence { grid-template-columns: minmax(0, 1fr); gap: 0; padding: 0.5rem 0.75rem; }
.pane .evidence dd + dt { margin-top: 0.3rem; }
.pane :is(.excerpt, .hint) { padding-inline: 0.75rem; }
.stale { color: var(--warn); }
.notes { margin-top: 0.5rem; padding: 0; }
.pane .parts { padding-block: 0.4rem; }
.parts :is(th, td) { padding: 0; font-weight: 400; }
.parts td { width: 1%; white-space: nowrap; }
.parts td:first-child { padding-right: 0.9rem; color: var(--quiet); font-size: 0.875rem; }
.parts td:last-child { text-align: right; }
.parts .ok td:first-child { color: var(--good); }
.parts .fix :is(th, td) { font-weight: 600; }
.parts .fix td:first-child { color: var(--warn); }
.launcher, .keyboard, .stepping { display: flex; align-items: center; gap: 0.5rem; }
.launcher label { flex: 1; min-width: 0; }
.launcher label:first-child { flex: 2; }
.launcher :is(input, select) { height: 2.2rem; color: var(--text); }
.keyboard input { font-family: var(--mono); }
:is(.keyboard, .stepping) > :is(button, span) { flex: none; }
.output { display: block; padding: 0.6rem 0.75rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--card); font: 0.875rem/1.6 var(--mono); white-space: break-spaces; }
.output .rendered { display: inline; }
.typed { color: var(--accent); font-weight: 700; }
.bold { font-weight: 700; }
.ink-1 { color: var(--bad); }
.ink-2 { color: var(--good); }
.ink-3 { color: var(--warn); }
.ink-4, .ink-6 { color: var(--accent); }
.ink-5 { color: var(--keyword); }
.stepping input[type=range] { min-width: 0; padding: 0; border: 0; background: none; accent-color: var(--accent); }
.happening { min-height: 4.2rem; padding: 0.5rem 0.75rem; border-radius: 8px; background: var(--accent-wash); }
.outcome code:not(:empty)::before { content: "→ "; }
.outcome code { color: var(--accent); font-weight: 700; }
.variables caption { padding-bottom: 0.2rem; text-align: left; }
.variables:not(:has(tr)) { padding: 0; border: 0; }
.variables :is(th, td) { vertical-align: baseline; }
.variables th { width: 1%; padding-right: 0.9rem; white-space: nowrap; }
.variables td code { white-space: break-spaces; }
.so-far { max-height: 9rem; overflow: auto; }
`;

/** The id makes each of these count for more than the editor's own styles, which know nothing of a dark page. */
const EDITOR = `
#editor { flex: 1; min-height: 0; }
#editor .cm-editor { height: 100%; }
#editor .cm-focused { outline: none; }
#editor .cm-focused::after { content: ""; position: absolute; inset: 0; z-index: 200; border: 1px solid var(--accent); pointer-events: none; }
#editor .cm-scroller { font: 0.9rem/1.55 var(--mono); font-variant-ligatures: none; }
#editor .cm-content { padding-bottom: 4rem; caret-color: var(--text); outline: none; }
#editor .cm-gutters { border: 0; background: var(--card); color: var(--quiet); overflow-wrap: normal; }
#editor .cm-activeLineGutter { background: none; color: var(--text); font-weight: 700; }
#editor :is(.cm-tooltip, .cm-panels) { border: 1px solid var(--rule); background: var(--card); color: var(--text); }
#editor .cm-tooltip { max-width: min(32rem, 90vw); border-radius: 6px; box-shadow: 0 0.2rem 0.8rem #0003; }
#editor .cm-tooltip-autocomplete [aria-selected] { background: var(--accent); color: var(--card); }
#editor .cm-completionInfo { width: max-content; padding: 0; white-space: normal; }
#editor .cm-panels :is(.cm-textfield, .cm-button) { display: inline-block; width: auto; background: var(--card); font-size: 0.875rem; }
#editor .cm-searchMatch { background: var(--mark); }
#editor .wrong-line { background: var(--warn-wash); box-shadow: inset 3px 0 var(--warn-bar); }
#editor .wrong-line-part { background: var(--mark); box-shadow: 0 2px var(--warn); }
#editor .lit-line { background: var(--accent-wash); box-shadow: inset 0 0 0 1px var(--accent), inset 4px 0 var(--accent); }
.description { max-height: 14rem; padding: 0.4rem 0.6rem; overflow: auto; font-size: 0.875rem; }
.description code { font-size: 0.8rem; white-space: pre-wrap; }
.type { color: var(--accent); }
.figure { color: var(--warn); }
@media (forced-colors: active) {
  .wrong-line, .lit-line, [role=tab][aria-selected=true] { outline: 2px solid Highlight; outline-offset: -2px; }
}
`;

/** The report's colours and evidence and the marking page's controls, with the student's own layout on top. */
export const PAGE_STYLES: string = [BASE_STYLES, FEEDBACK_STYLES, CONTROL_STYLES, LAYOUT, TASK, PANES, EDITOR].join("");
