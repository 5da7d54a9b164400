/** Buttons, fields, alerts and dialogs, for the pages that are worked in: the marker's and the student's. */
export const CONTROL_STYLES: string = `
:root { --bad: #a4262c; --bad-wash: #fde7e9; font-size: 93.75%; }
@media (prefers-color-scheme: dark) { :root { --bad: #ff9ba0; --bad-wash: #46191d; } }
button, input, select, textarea { font: inherit; color: inherit; }
button { padding: 0.3rem 0.7rem; border: 1px solid var(--rule); border-radius: 7px; background: var(--card); cursor: pointer; }
button:hover:enabled { border-color: var(--accent); }
button:disabled { opacity: 0.5; cursor: default; }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--card); font-weight: 600; }
button.danger { margin-left: auto; color: var(--bad); }
button.link { padding: 0; border: 0; background: none; color: var(--accent); font-size: 0.875rem; }
button.link:hover { text-decoration: underline; }
:is(button, .quiet) kbd { padding: 0 0.3rem; background: var(--well); color: var(--quiet); font-size: 0.75rem; line-height: 1.4; white-space: nowrap; }
button > kbd:last-child { margin-left: 0.45rem; }
input:not([type=checkbox]), select, textarea { display: block; width: 100%; padding: 0.35rem 0.6rem; border: 1px solid var(--quiet); border-radius: 7px; background: var(--card); }
.spread { display: flex; justify-content: space-between; align-items: center; gap: 0.4rem 1rem; }
.spread > :is(button, .buttons) { flex: none; font-weight: 400; }
.buttons { display: flex; flex-wrap: wrap; gap: 0.4rem; max-width: 100%; }
.notice.bad { background: var(--bad-wash); box-shadow: inset 4px 0 var(--bad); }
.alerts { grid-area: alerts; max-height: 40dvh; overflow: auto; }
.alerts .notice { margin: 0; padding: 0.5rem 1rem; border-radius: 0; border-bottom: 1px solid var(--rule); }
dialog { width: min(32rem, 100vw - 1.5rem); max-width: none; margin: 4.75rem 0.75rem auto auto; max-height: calc(100dvh - 5.5rem); padding: 1rem 1.25rem; border: 1px solid var(--rule); border-radius: 12px; background: var(--card); color: inherit; box-shadow: 0 0.5rem 2rem #0005; }
dialog::backdrop { background: #0002; }
form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6rem; }
form .notice { margin: 0; }
`;
