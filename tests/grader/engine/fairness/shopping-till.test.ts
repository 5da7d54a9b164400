import { beforeAll, describe, expect, test } from "vitest";
import { loadAssignment } from "../../../../grader/engine/load-assignment.js";
import { renderResult } from "../../../../grader/report/terminal.js";
import { append, edited, gradeEach, lossesOf, whole } from "../../../support/submissions.js";

const ID = "shopping-till";
const { solution } = await loadAssignment(ID);
const SOLUTION = solution.files[solution.main];

const SHOW_TOTAL = /console.log\(`Total so far.*/;
const SHOW_ERROR = "console.log((error as TillError).message);";
const NEXT_LINE = "    line = scanner";
const ONLY_TILL_ERRORS = [SHOW_ERROR, "if (error instanceof TillError) console.log(error.message); else throw error;"];
const basket = (members) => [/export class Basket.*?\n\}/s, `export class Basket {\n${members}\n}`];
const WITH_FIELDS = basket(`total = 0;
  #counts: Record<string, number> = {};
  constructor(private prices: Map<string, number>) {}
  quantityOf = (item: string) => this.#counts[item] ?? 0;
  add({ item, quantity }: Order) {
    if (!this.prices.has(item)) throw new TillError("no");
    this.total += this.prices.get(item)! * quantity;
    this.#counts[item] = this.quantityOf(item) + quantity;
  }`);

/** A case is `[where it loses marks, what its feedback says, ...edits of the solution]`. */
const CASES = {
  "toFixed in an arrow": [
    "",
    "",
    whole("formatMoney", 'export const formatMoney = (c) => "$$" + (c / 100).toFixed(2);'),
  ],
  "fields in place of a getter and a method": ["", "", WITH_FIELDS],
  "# fields": ["", "", [/private (prices|quantities)/g, "#$1"], [/this\.(prices|quantities)/g, "this.#$1"]],
  "a subclass of the error": ["", "", [/new TillError/g, "new Mine"], append("class Mine extends TillError {}")],
  "one message, in German": ["", "", [SHOW_ERROR, 'console.log("Das geht nicht.");'], ["Total so far", "Summe"]],
  "the total after a refusal too": ["", "", [NEXT_LINE, `console.log(formatMoney(basket.total));${NEXT_LINE}`]],
  "a call left at the top level": ["", "", append('runTill(new Map([["apple", 45]]));')],

  "a lost zero": [
    "formatMoney",
    "two digits after the point",
    whole("formatMoney", 'export const formatMoney = (c) => "$$" + c / 100;'),
  ],
  "a fraction of a cent": ["amountToPay", "part of a cent", ["Math.floor(total / 10)", "total / 10"]],
  "the wrong thing rounded": ["amountToPay", "one cent out", ["total - discount", "Math.floor(total * 0.9)"]],
  "no discount at exactly 5000": ["amountToPay", "amountToPay(5000)", ["< 5000", "<= 5000"]],
  "the quantity as text": ["parseOrder:order", 'Is "3" the same as 3?', ["quantity };", "quantity: words[0] };"]],
  parseInt: ["parseOrder:bad line", "It should have thrown an error.", ["Number(words", "parseInt(words"]],
  "a plain Error": [
    "parseOrder:error",
    "It should have thrown a new TillError.",
    [/new TillError\("T/g, 'new Error("T'],
    ONLY_TILL_ERRORS,
  ],
  "an error returned": [
    "parseOrder:bad line, parseOrder:error",
    "It returned new TillError(",
    [/throw (new TillError\("T)/g, "return $1"],
  ],
  "a parser that always throws": ["parseOrder=0", "", ["words.length !== 2", "true"]],

  "an order that replaces the last": [
    "Basket:quantities, Basket:total",
    'basket.quantityOf("apple") should return 4',
    ["this.quantityOf(order.item) + ", ""],
    ONLY_TILL_ERRORS,
  ],
  "a price of 0 taken for none": ["Basket:prices", "It should not have thrown.", ["prices.has(", "prices.get("]],
  "a string thrown": ["Basket:prices", "What comes after throw?", ["new TillError(`Sorry", "(`Sorry"]],
  "one Map for all baskets": [
    "Basket:quantities",
    "const basket2 = new Basket(",
    ["new Map<string, number>();", "ALL;"],
    append("const ALL = new Map();"),
  ],
  "the prices changed": [
    "Basket:prices",
    "belongs to the shop",
    ["this.quantities.set(", 'this.prices.set("x", 0); $&'],
  ],
  "a missing key": ["Basket:quantities, Basket:prices", "a key that it does not have", [" ?? 0", ""]],
  "total as a method": [
    "Basket:total, Basket:prices",
    "turns a method into a getter",
    ["get total", "total"],
    [/basket.total/g, "$&()"],
  ],
  "no total, which is not blamed on add": [
    "Basket:total, Basket:prices",
    "its total should be 695 yours is undefined",
    ["get total", "get sum"],
  ],
  "a misspelled method": ["Basket:slip", "Did you mean quantityOf?", [/quantityOf/g, "quantityof"]],
  "a basket that does nothing": [
    "Basket=0",
    "always does the same thing",
    basket("add() {} quantityOf() { return 0; } total = 0;"),
  ],

  "no Basket at all": ["Basket=0", "Basket is missing", [/export class Basket.*?\n\}/s, ""]],
  "a wrong Basket with a method of their own": [
    "Basket:total, Basket:prices",
    "",
    ["sum +=", "sum ="],
    ["  get total", "isEmpty() { return this.quantities.size === 0; }\n$&"],
    ["  console.log(`Please", 'if (basket.isEmpty()) console.log("Nothing?");$&'],
  ],
  "a Basket that is made and never used": [
    "unused:Basket",
    "",
    [
      "basket.add(parseOrder(line));",
      'const o = parseOrder(line); if (!prices.has(o.item)) throw new TillError("No."); sum += prices.get(o.item) * o.quantity;',
    ],
    [/basket.total/g, "sum"],
    ["let line", "let sum = 0; $&"],
  ],
  "nothing caught": ["runTill:refusal", "TillError: Sorry", [SHOW_ERROR, "throw error;"]],
  "a refusal that only prompts": [
    "runTill:refusal",
    "a good order does not get",
    [SHOW_ERROR, ""],
    [NEXT_LINE, `console.log("Next?");${NEXT_LINE}`],
  ],
  "no total so far": ["runTill:total, runTill:refusal", "the total so far, $6.95", [SHOW_TOTAL, ""]],
  "no discount at the end": [
    "runTill:pay, unused:amountToPay",
    "$51.84",
    ["amountToPay(basket.total)", "basket.total"],
  ],
  "the discount worked out again": [
    "unused:amountToPay",
    "is never called",
    ["amountToPay(basket.total)", "basket.total - (basket.total < 5000 ? 0 : Math.floor(basket.total / 10))"],
  ],
};

describe(ID, () => {
  let results = [];
  beforeAll(async () => {
    const sources = Object.values(CASES).map(([, , ...edits]) => edited(SOLUTION, ...edits));
    results = await gradeEach(sources, ID, { skipTypes: true });
  });

  test.for(Object.keys(CASES))("%s", (title) => {
    const [losses, said] = CASES[title];
    const result = results[Object.keys(CASES).indexOf(title)];
    expect(lossesOf(result)).toBe(losses);
    if (said) expect(renderResult(result, { colour: false }).replace(/\s+/g, " ")).toContain(said);
  });
});

test("a swapped function throws the student's kind of error, where the starter declares it", async () => {
  const assignment = await loadAssignment(ID);
  const declared = edited(SOLUTION, [/import \{ TillError.*/, "export class TillError extends Error {}"]);
  assignment.solution.files[solution.main] = declared;
  assignment.exports.TillError = { parameters: [], file: assignment.solution.main };
  const wrong = edited(declared, ["this.quantityOf(order.item) + ", ""], ONLY_TILL_ERRORS);
  const [result] = await gradeEach([wrong], assignment, { skipTypes: true });
  expect(lossesOf(result)).toBe("Basket:quantities, Basket:total");
});
