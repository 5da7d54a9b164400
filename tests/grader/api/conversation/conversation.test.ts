import { expect, test } from "vitest";
import { Conversation } from "../../../../grader/api/conversation/conversation.js";

const conversation = (input, pieces, ending = "finished") => new Conversation({ dialogue: { input }, pieces, ending });
const turn = (typed, shown) => conversation([typed], ["", shown]).turn(1);

test("finds text through colours, blanks and frames, and minds its case", () => {
  const shown = turn("a", "[ \u001b[1mA\u001b[0m | - | c ]");
  expect([shown.showsText("A-c"), shown.showsText("a-c"), shown.showsText("a-c", { anyCase: true })]).toEqual([
    true,
    false,
    true,
  ]);
});

test.for([
  ["a new word", "Wrong. Okay, xy: 9 lives", true],
  ["a new pair of words", "lives Okay", true],
  ["zero", "Okay, ka: 0 lives", true],
  ["another number", "Okay, ka: eight lives", false],
  ["an echo that is also inside a word", "Okay, KA: 9 lives", false],
])("%s says more: %s", ([, shown, saysMore]) => {
  expect(turn("ka", shown).saysMoreThan([turn("b", "Okay, b: 9 lives")])).toBe(saysMore);
});

test("messages that differ only by their echo are the same", () => {
  expect(turn("ka", "Bad: KA").saysTheSameAs(turn("%", "Bad: %"))).toBe(true);
  expect(turn("ka", "Long: ka").saysTheSameAs(turn("%", "Bad: %"))).toBe(false);
});

test("fails at the turn where a program ended too early, or read on", () => {
  expect(() => conversation(["a", "b"], ["", "bye"]).turn(2)).toThrow('["a"], expected it to go on');
  expect(() => conversation(["a"], ["", "again?"], "waiting").mustEndAfter(1)).toThrow("expected it to end here");
});

test.for([
  ["a new word", "Sorry. Type an order. Total: 9", true],
  ["the prompt, said once more", "Type an order. Type an order. Total: 9", true],
  ["a new sentence of old words", "An order. Type an order. Total: 9", true],
  ["another number", "Type an order. Total: forty", false],
  ["an echo", "An order of RED FIGS. Type an order. Total: 9", false],
  ["what is set apart", "An order of. [an order] Type an order. Total: 9", false],
])("%s is a message: %s", ([, shown, isMessage]) => {
  const ordinary = turn("Leeks", "An order of Leeks. Type an order. Total: 9");
  expect(turn("red figs", shown).showsMessageBeyond([ordinary], [/\[.*?\]/g])).toBe(isMessage);
});

test("a message must be missing from every one of the other turns", () => {
  const [once, twice] = [turn("a", "Go on."), turn("b", "Go on. Go on.")];
  expect([twice.showsMessageBeyond([once]), twice.showsMessageBeyond([once, twice])]).toEqual([true, false]);
  expect(() => twice.showsMessageBeyond(once)).toThrow("give showsMessageBeyond a list of turns");
});
