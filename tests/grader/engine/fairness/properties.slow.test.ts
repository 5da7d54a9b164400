// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are a student's source
import fc from "fast-check";
import { expect, test } from "vitest";
import { renderResult } from "../../../../grader/report/terminal.js";
import { propertyRuns } from "../../../support/property.js";
import { anyText, FRAGMENTS, GRADED, TOKEN } from "../../../support/source-text.js";
import { edited, grade, lossesOf, PLAIN } from "../../../support/submissions.js";
import { display, miss, tooLong } from "./cases/places.js";

const rightOrWrong = fc
  .subarray(
    [
      ['<= "z"', '< "z"'],
      ["found = true;", "return true;"],
      ["!isWordGuessed(marks)", "marks.includes(0)"],
      ["Word(seed)", "Word(seed + 1)"],
      ["Not allowed.", "Too long."],
      ["You win!", ""],
      display("if (hit) console.log(SHOWN);"),
      miss("if (!hit) lives -= 2;"),
      tooLong(""),
    ],
    { maxLength: 2 },
  )
  .map((slips) => edited(PLAIN, ...slips));

const marks = new Map();
async function marksOf(source) {
  const passed = ({ parts }) => parts.flatMap(({ checks }) => checks.map((check) => `${check.id} ${check.passed}`));
  if (!marks.has(source)) marks.set(source, passed(await grade(source, undefined, { skipTypes: true })));
  return marks.get(source);
}

function keepsMarks(changes, change) {
  const property = fc.asyncProperty(rightOrWrong, changes, async (source, chosen) => {
    expect(await marksOf(change(source, chosen))).toEqual(await marksOf(source));
  });
  return fc.assert(property, propertyRuns(12));
}

const MESSAGES = [
  "Hello!",
  "letters,",
  "lives.",
  "Lives:",
  "Guess?",
  "Too long.",
  "Not allowed.",
  "You win!",
  "Out of lives. It was",
];
const WORDS =
  "you the word letter guess a I not no try again found Lives perdu gagné Ошибка 残念 🎉 -- ... (sorry) OK?".split(" ");
const wording = fc.array(fc.constantFrom(...WORDS), { maxLength: 4 }).map((words) => words.join(" "));

test("rewording messages never changes a mark", () => {
  // Each message keeps one word to itself, so that messages which differed still do.
  const own = fc.shuffledSubarray("alpha Bêta gamma дельта 五 zeta ETA theta iota".split(" "), {
    minLength: MESSAGES.length,
  });
  const messages = fc.tuple(own, fc.array(fc.tuple(wording, wording), { minLength: 9, maxLength: 9 }));
  return keepsMarks(messages, (source, [words, around]) =>
    MESSAGES.reduceRight(
      (text, old, at) => text.replaceAll(old, `${around[at][0]} ${words[at]} ${around[at][1]}`),
      source,
    ),
  );
});

const LOCALS = "guess word guesses zeros found i at text seed scanner secret marks lives typed hit".split(" ");
const NAMES = "x _ $ größe 文字 name length value type of async exports require process2 Play isValid word guess".split(
  " ",
);

test("renaming locals never changes a mark", () =>
  keepsMarks(fc.shuffledSubarray(NAMES, { minLength: LOCALS.length }), (source, names) => {
    const rename = (token) => names[LOCALS.indexOf(token)] ?? token;
    return source.replace(TOKEN, (token) =>
      token[0] === "`" ? token.replace(/(?<=\$\{)\w+/g, rename) : rename(token),
    );
  }));

test("reformatting never changes a mark", () => {
  const gaps = fc.array(fc.constantFrom(" ", "\t", "\n", "\n\n  ", " /* } play() */ ", " // it's `\n"), {
    minLength: 1,
  });
  return keepsMarks(gaps, (source, between) => {
    let count = 0;
    // A line end means something after return and continue, and before ++, -- and the [ of a type.
    const gap = (token, next) =>
      /^(return|continue)$/.test(token) || /^(\+\+|--|\[)/.test(next) ? " " : between[count++ % between.length];
    return source.match(TOKEN).reduce((text, token, at, all) => text + token + gap(token, all[at + 1]), "");
  });
});

test("a slip of the keyboard inside a helper costs that helper alone", () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...GRADED.slice(0, -1)),
    fc.nat(),
    fc.constantFrom("", ...FRAGMENTS),
    async (name, place, put) => {
      const start = PLAIN.indexOf("\n", PLAIN.indexOf(`function ${name}`));
      const at = start + (place % (PLAIN.indexOf("\n}", start) + 2 - start));
      const result = await grade(PLAIN.slice(0, at) + put + PLAIN.slice(at + 1), undefined, { skipTypes: true });
      expect(["", name, `${name}=0`, `${name}:slip`]).toContain(lossesOf(result));
    },
  );
  return fc.assert(property, propertyRuns(15));
});

test("any text at all yields a mark, and feedback that can be shown", () => {
  const property = fc.asyncProperty(anyText, async (text) => {
    const result = await grade(text);
    expect(result.reason).toBeUndefined();
    expect(renderResult(result, { colour: false })).toContain(`${result.score} of 100`);
  });
  return fc.assert(property, propertyRuns(30));
});

test.for(["(", "{", "`${", "!", "a.", "x=>", "1+", "export "])(
  "%s repeated without end is refused by a stated limit",
  async (text) => {
    const result = await grade(`${PLAIN}const deep = ${text.repeat(20_000)}1;`);
    expect(result).toMatchObject({ score: null, reason: expect.stringContaining("nested too deeply") });
  },
);

test("more statements than the stated limit are refused", async () => {
  expect((await grade(PLAIN + "play(1);".repeat(1000))).reason).toContain("outside functions: there may be 1000");
});
