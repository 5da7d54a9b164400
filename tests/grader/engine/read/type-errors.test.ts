import { expect, test } from "vitest";
import { append, edited, grade, PLAIN } from "../../../support/submissions.js";

test.for([
  ["text.toFixed(2)", "Property 'toFixed' does not exist on type 'string'."],
  ["text.lenght", "Property 'lenght' does not exist on type 'string'. Did you mean 'length'?"],
  ["own.values", "Property 'values' does not exist on type '{ value: number; }'. Did you mean 'value'?"],
])("the compiler's suggestion for %s is passed on only if the name may be misspelled", async ([use, message]) => {
  const source = edited(PLAIN, append(`export const show = (text: string, own: { value: number }) => ${use};`));
  expect((await grade(source)).notes).toMatchObject([{ kind: "type-error", message }]);
});
