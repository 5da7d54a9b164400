import { type Content, html } from "../../../report/html/markup.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const COLOUR_CODE = /\u001b\[([\d;]{0,40})m/;
/** A colour of the 256 or of the millions, whose numbers are no codes of their own. */
const FINE_COLOUR = /\b[34]8;(5;\d+|2;\d+;\d+;\d+)/g;

/** The style of what is being printed, which lasts from one piece of output to the next. */
export interface Pen {
  /** From 0 to 7, as a terminal numbers them. */
  colour?: number;
  isBold?: boolean;
}

function dip(pen: Pen, code: number): void {
  if ([0, 39].includes(code)) pen.colour = undefined;
  if ([0, 1, 22].includes(code)) pen.isBold = code === 1;
  if (/^[39][0-7]$/.test(`${code}`)) pen.colour = code % 10;
}

/** A program's output, in the plain colours and the bold of a terminal. Its other codes are left out. */
export function inColour(text: string, pen: Pen): Content {
  return text.split(COLOUR_CODE).map((piece, at) => {
    if (at % 2 === 0) return html`<span class="ink-${pen.colour}${pen.isBold && " bold"}">${piece}</span>`;
    for (const code of piece.replace(FINE_COLOUR, "39").split(";")) dip(pen, Number(code));
    return undefined;
  });
}
