import MarkdownIt from "markdown-it";
import { programOf } from "../../../model/assignment.js";
import { html } from "../../../report/html/markup.js";
import { coloured, sourceLines } from "../../../report/html/source-tokens.js";
import { listed } from "../../../support/text.js";
import { WAY_TO_WORK } from "../given.js";
import { assignment, STARTER, task } from "./assignment.js";
import { CONTROL } from "./parts.js";

/** A task is written for a handout too. These are the buttons that stand for its commands. */
const BUTTONS: [command: RegExp, button: string][] = [
  [/^npm (run )?test$/, "<b>Check</b>"],
  [/^npm start$/, "<b>Run</b>"],
  [/^npm start ([\w. -]+)$/, "<b>Run</b> with $1 typed into its console's field"],
  [/^npm run try$/, "your file alone with <b>Run</b>"],
  [/^npm run trace$/, "<b>Step through</b>"],
];
/** The only HTML that a task may hold. With no attribute, none of it can run or load anything. */
const PLAIN_TAG = /&lt;(\/?(?:b|br|code|details|em|hr|i|kbd|p|pre|strong|sub|summary|sup|u)) ?\/?&gt;/gi;
const COMMENT = /<!--[\s\S]*?-->/g;

function wayToWork(): string {
  const files = listed(Object.keys(STARTER).map((name) => `\`${name}\``));
  const running = programOf(assignment)
    ? "starts the program, and lets you type to it."
    : "runs your file. To try a function, call it inside `console.log( )` at the end of the file.";
  return `Write your code in ${files}. It is saved in this browser as you type.

- **Check** tells you what to work on next. Press it after every change, or press ${CONTROL}+Enter.
- **Run** ${running}
- **Step through** follows a failed check line by line.
- **Download** gives you your work, to hand in or to take to another computer. **Open** takes it back. That also moves it to a newer page, if it is not there by itself.`;
}

function highlight(code: string, language: string): string {
  if (!/^(ts|js|typescript|javascript)$/i.test(language)) return "";
  return html`${sourceLines(code).map(({ tokens }) => [tokens.map(coloured), "\n"])}`.source;
}

/** The task as HTML, in which nothing of the teacher's text can run, or ask the network for anything. */
export function taskHtml(): string {
  const markdown = new MarkdownIt({ html: true, highlight });
  const { rules } = markdown.renderer;
  const { escapeHtml } = markdown.utils;
  rules.html_block = (tokens, at) => escapeHtml(tokens[at].content.replace(COMMENT, "")).replace(PLAIN_TAG, "<$1>");
  rules.html_inline = rules.html_block;
  rules.code_inline = (tokens, at) => {
    const { content } = tokens[at];
    const found = BUTTONS.find(([command]) => command.test(content));
    return found ? content.replace(...found) : html`<code>${content}</code>`.source;
  };
  rules.link_open = (tokens, at) => {
    const address = `${tokens[at].attrGet("href")}`;
    // The files that a relative link means are not beside the page.
    return /^(https?|mailto):/i.test(address)
      ? html`<a href="${address}" target="_blank" rel="noreferrer">`.source
      : "<a>";
  };
  rules.image = (tokens, at) => {
    const [address, { content }] = [`${tokens[at].attrGet("src")}`, tokens[at]];
    if (address.startsWith("data:")) return html`<img src="${address}" alt="${content}">`.source;
    const name = `Picture: ${content || address}`;
    return (
      /^https?:/i.test(address)
        ? html`<a href="${address}" target="_blank" rel="noreferrer">${name}</a>`
        : html`<i>${name}</i>`
    ).source;
  };
  // A wide table scrolls, and so has to be reached by keyboard.
  rules.table_open = () => '<table tabindex="0">';
  // The page's own heading is above the task's.
  rules.heading_open = (tokens, at) =>
    `<${tokens[at].nesting < 0 ? "/" : ""}h${Math.min(6, Number(tokens[at].tag[1]) + 1)}>`;
  rules.heading_close = rules.heading_open;
  return markdown.render(task.replace(WAY_TO_WORK, wayToWork));
}
