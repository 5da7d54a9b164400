import type { Comparison, ConversationExcerpt, Failure } from "../../result/result.js";
import { type Content, html, type Markup } from "./markup.js";

/** A blank stays a blank, so that copying gives the real value; the style sheet draws a dot on it. */
const BLANK = html`<span class="blank"> </span>`;
const LOOKS_BLANK = /^\p{Zs}$/u;

/** A value with its differences marked, and with the blanks inside its strings made visible. */
function value(text: string, markers: string): Content {
  const characters = [...text];
  let inString = false;
  let escaped = false;
  const shown = characters.map((character, index): Content => {
    if (character === '"' && !escaped) inString = !inString;
    escaped = character === "\\" && !escaped;
    const blank =
      character === " " ? BLANK : LOOKS_BLANK.test(character) && html`<span class="blank">${character}</span>`;
    const visible = (inString && blank) || character;
    return markers[index] === "^" ? html`<mark>${visible}</mark>` : visible;
  });
  return [shown, markers.includes("^", characters.length) && html`<mark class="gap"></mark>`];
}

function row(label: string, content: Content): Markup {
  return html`<dt>${label}</dt><dd>${content}</dd>`;
}

function comparisonRows({ expectedLabel, expected, actualLabel, actual, markers }: Comparison): Content {
  return [
    row(expectedLabel, html`<code>${value(expected, "")}</code>`),
    row(actualLabel, html`<code>${value(actual, markers)}</code>`),
  ];
}

function conversationRows({ setup, typed, shown, expected }: ConversationExcerpt): Content {
  const keys = typed.map((line, index) => {
    const key = html`<kbd>${line}</kbd>`;
    return [index === typed.length - 1 ? html`<mark>${key}</mark>` : key, " "];
  });
  return [
    setup.length > 0 && row("in this run", html`<code>${setup.join("\n")}</code>`),
    row("we typed", typed.length === 0 ? html`<i>nothing yet</i>` : keys),
    row(
      typed.length === 0 ? "yours showed" : "then yours showed",
      shown.trim() ? html`<samp>${shown.replace(/^\n+|\n+$/g, "")}</samp>` : html`<i>nothing</i>`,
    ),
    expected && row("we expected", expected),
  ];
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
