import type { Comparison, ConversationExcerpt, Failure } from "../../model/result.js";
import { sinceText } from "../wording.js";
import { type Content, html, type Markup } from "./markup.js";

/** A space stays a space, so that copying gives the real value; the style sheet draws a dot on it. */
function blank(character: string): Markup {
  return html`<span class="blank">${character}</span>`;
}

/** A value with its differences marked, and with the spaces inside its strings made visible. */
function value(text: string, markers: string): Content {
  let end = 0;
  let inString = false;
  let escaped = false;
  const shown = [...text].map((character): Content => {
    end += character.length;
    if (character === '"' && !escaped) inString = !inString;
    escaped = character === "\\" && !escaped;
    const visible = inString && /\p{Zs}/u.test(character) ? blank(character) : character;
    return markers.slice(end - character.length, end).includes("^") ? html`<mark>${visible}</mark>` : visible;
  });
  return [shown, markers.includes("^", text.length) && html`<mark class="gap"></mark>`];
}

function row(label: string, content: Content): Markup {
  return html`<dt>${label}</dt><dd>${content}</dd>`;
}

function comparisonRows({ expectedLabel, expected, actualLabel, actual, markers }: Comparison): Content {
  const values = [html`<code>${value(expected, "")}</code>`, html`<code>${value(actual, markers)}</code>`];
  const hasBlanks = values.some(({ source }) => source.includes('class="blank"'));
  const key =
    hasBlanks && html`<small aria-hidden="true"><code class="key">${blank(" ")}</code> stands for a space</small>`;
  return [row(expectedLabel, values[0]), row(actualLabel, [values[1], key])];
}

function conversationRows({ setup, typed, shown, expected, since }: ConversationExcerpt): Content {
  const keys = typed.map((line, index) => {
    const key = html`<kbd>${line}</kbd>`;
    return [index === typed.length - 1 ? html`<mark>${key}</mark>` : key, " "];
  });
  return [
    setup.length > 0 && row("in this run", html`<code>${setup.join("\n")}</code>`),
    row("we typed", typed.length === 0 ? html`<i>nothing yet</i>` : keys),
    row(
      since !== undefined
        ? `${sinceText(since)} yours showed`
        : typed.length === 0
          ? "yours showed"
          : "then yours showed",
      shown.trim() ? html`<samp>${shown.replace(/^\n+|\n+$/g, "")}</samp>` : html`<i>nothing</i>`,
    ),
    expected && row("we expected", expected),
  ];
}

/** The student's own line with the place marked, and the idea behind the mistake. */
export function faultyLine({ excerpt, location, cause }: Failure): Content {
  const idea = cause && html`<p class="prose">${cause.idea}</p>`;
  if (!excerpt || !location) return idea;
  const { text, start, length } = excerpt;
  // What is missing is marked just after the end of the line.
  const marked = length > 0 && html`<mark>${text.slice(start, start + length) || " "}</mark>`;
  const code = html`<code>${text.slice(0, start)}${marked}${text.slice(start + length)}</code>`;
  return [html`<p class="excerpt"><span class="quiet">${location.line}</span> ${code}</p>`, idea];
}

/** For the teacher alone: a student is left to find the edit. */
export function editThatFixes({ cause }: Failure): Content {
  if (!cause?.mend) return undefined;
  const { before, after } = cause.mend;
  return html`<div class="edit"><p class="quiet">An edit that helps (only you see this)</p>
    ${before.map((line) => html`<del><code>- ${line}</code></del>`)}${after.map((line) => html`<ins><code>+ ${line}</code></ins>`)}</div>`;
}

/** What the grader did and what came of it: the calls and the two values, or the turn that went wrong. */
export function evidence({ calls, comparison, conversation }: Failure): Content {
  const rows = [
    calls && calls.length > 0 && row("we ran", html`<code>${calls.join("\n")}</code>`),
    conversation && conversationRows(conversation),
    comparison && comparisonRows(comparison),
  ];
  return rows.some(Boolean) && html`<dl class="evidence">${rows}</dl>`;
}
