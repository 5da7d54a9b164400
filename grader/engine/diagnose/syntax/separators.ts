import { type Draft, type Repair, spliced } from "./draft.js";

/** Each sign that is often left out, what it is for, and how much of a guess it is. */
const SIGNS: [sign: string, name: string, purpose: string, cost: number][] = [
  [",", "comma", "A comma stands between the items of a list, and between the values that a function is given.", 1.5],
  [" + ", "+", "Two pieces of text are not joined by standing side by side. A + joins them.", 1.4],
  [" => ", "=>", "A short function needs => between its parameters and its body.", 1.6],
  [";", "semicolon", "A ; ends a statement, and stands between the three parts of a for.", 2],
  [":", "colon", "A : stands before a type, after a key or a case, and between the two results of a ?.", 1.8],
  [" = ", "=", "A variable gets its value with =.", 1.9],
  [".", "dot", "A dot stands between a value and its method or property.", 2.2],
];
const TOKENS_BEFORE_ERROR = 3;

/** Adds, removes or changes a comma or the like, just before the error. */
export function* separatorRepairs({ text, code, near, errorAt }: Draft): Generator<Repair> {
  const tokens = near.filter(({ start }) => start <= errorAt).slice(-1 - TOKENS_BEFORE_ERROR);
  for (const token of tokens.reverse()) {
    const { start, end } = token;
    const isSign = /^([,;:.+=]|=>)$/.test(token.text);
    const touchesText = token.text[0] === '"' || /^\s*"/.test(code.slice(end));
    for (const [sign, name, purpose, cost] of SIGNS) {
      const title = "a comma or other sign is missing or wrong";
      const question = "What should stand between this and what comes next?";
      if (end <= errorAt && !isSign) {
        const wording = { id: "missing-sign", title, idea: `A ${name} is missing here. ${purpose}`, question };
        const doubt = name === "+" && !touchesText ? 1 : 0;
        yield { wording, caret: token, text: spliced(text, end, end, sign), cost: cost + doubt };
      }
      if (isSign && name !== "+" && token.text !== "+") {
        const idea = `This ${token.text} is the wrong sign here. ${purpose}`;
        const wording = { id: "missing-sign", title, idea, question: "Which sign belongs in its place?" };
        yield { wording, caret: token, text: spliced(text, start, end, sign), cost: cost + 0.3 };
      }
    }
    const isDoubled = code.slice(0, start).trimEnd().endsWith(token.text) && !/^["()[\]{}]/.test(token.text);
    if (isDoubled || /^[,;:.+]$/.test(token.text)) {
      const idea = isDoubled ? `${token.text} is written twice here.` : `This ${token.text} does not belong here.`;
      const wording = { id: "extra-sign", title: "a sign or word too many", idea, question: "What is this one for?" };
      yield { wording, caret: token, text: spliced(text, start, end, ""), cost: isDoubled ? 0.5 : 1.7 };
    }
  }
}
