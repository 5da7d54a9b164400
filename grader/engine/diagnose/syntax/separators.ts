import { type Draft, lineStart, openerAt, type Repair, spliced } from "./draft.js";

interface Sign {
  sign: string;
  name: string;
  purpose: string;
  /** The line up to a place where the sign makes sense. Elsewhere it may parse, and still not be what was meant. */
  after: RegExp;
  /** The signs that are typed for it by mistake. */
  mistakenFor: string[];
  cost: number;
}

const SIGNS: Sign[] = [
  {
    sign: " + ",
    name: "+",
    purpose: "Values are not joined by standing side by side. A + joins them.",
    after: /[=(].*[)\]]$|return .*[)\]]$/,
    mistakenFor: [],
    cost: 2.4,
  },
  {
    sign: ",",
    name: "comma",
    purpose: "Commas separate the items of a list, and the values that a function is given.",
    after: /[([{<][^=]*$|\(|^\s*(\w+: .*|[\w"]+)$/,
    mistakenFor: [";", "."],
    cost: 1.5,
  },
  {
    sign: " => ",
    name: "=>",
    purpose: "A short function needs => between its parameters and its body.",
    after: /[=(,] *\([^()]*\)(: [\w[\]]+)? *$|\w\.\w+\(\w+ *$/,
    mistakenFor: ["="],
    cost: 1.6,
  },
  {
    sign: ":",
    name: "colon",
    purpose: "A colon stands before a type, after a key or a case, and between the two results of a ?.",
    after: /\b(case|default)\b|\? |\) *$|^\s*\w+ *$|[{,] *\w+ *$/,
    mistakenFor: [";"],
    cost: 2.4,
  },
  {
    sign: " = ",
    name: "=",
    purpose: "A variable gets its value with =.",
    after: /(\b(let|const|var) |(^|[{;])\s*(this\.|(private |public |readonly |static )+|#)?)\w+(: [\w[\]]+)? *$/,
    mistakenFor: [":"],
    cost: 1.9,
  },
  {
    sign: ";",
    name: "semicolon",
    purpose: "Semicolons separate the three parts of a for.",
    after: /\bfor *\(/,
    mistakenFor: [",", ":"],
    cost: 1.5,
  },
];
const TOKENS_BEFORE_ERROR = 3;

/** Adds, removes or changes a comma or the like, just before the error. */
export function* separatorRepairs({ text, code, near, errorAt }: Draft): Generator<Repair> {
  const kind = { id: "missing-sign", title: "a comma or other sign is missing or wrong" };
  const tokens = near.filter(({ start }) => start <= errorAt).slice(-1 - TOKENS_BEFORE_ERROR);
  for (const token of tokens.reverse()) {
    const { start, end } = token;
    const fits = ({ after }: Sign, at: number): boolean => after.test(code.slice(lineStart(code, start), at));
    const endsValue =
      end <= errorAt && /[\p{L}\d_"\])}>!]$/u.test(token.text) && !/^(let|const|var|throw|return|=>)$/.test(token.text);
    const [touchesText, isBeforeType] = [
      token.text[0] === '"' || /^\s*"/.test(code.slice(end)),
      /^ +(string|number|boolean)\b/.test(code.slice(end)),
    ];
    const isInCondition = /\b(if|while) *$/.test(code.slice(0, Math.max(0, openerAt(code, end, "()"))).slice(-10));
    for (const one of SIGNS.filter(({ name }) => name !== "comma" || !isInCondition)) {
      const { sign, name, purpose, mistakenFor, cost } = one;
      const isLikely = name === "+" ? touchesText : name === "colon" && isBeforeType;
      // In a class, the parser complains of the name that an = should follow.
      if ((endsValue || (name === "=" && start === errorAt)) && (isLikely || fits(one, end))) {
        const question = "What should stand between this and what comes next?";
        const wording = { ...kind, idea: `A ${name} is missing here. ${purpose}`, question };
        const doubt = isLikely ? -1 : 0;
        yield { wording, caret: token, text: spliced(text, end, end, sign), cost: cost + doubt };
      }
      if (mistakenFor.includes(token.text) && fits(one, start)) {
        const idea = `This ${token.text} is the wrong sign here. ${purpose}`;
        const wording = { ...kind, idea, question: "Which sign belongs in its place?" };
        yield { wording, caret: token, text: spliced(text, start, end, sign), cost: cost + 0.1 };
      }
    }
    const isDoubled = code.slice(0, start).trimEnd().endsWith(token.text) && !/^["()[\]{}]/.test(token.text);
    if (isDoubled || /^([,;:.+]|=>)$/.test(token.text)) {
      const idea = isDoubled ? `${token.text} is written twice here.` : `This ${token.text} does not belong here.`;
      const wording = { id: "extra-sign", title: "a sign or word too many", idea, question: "What is this one for?" };
      yield { wording, caret: token, text: spliced(text, start, end, ""), cost: isDoubled ? 0.5 : 1.7 };
    }
  }
}
