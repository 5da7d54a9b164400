import { expect, test } from "vitest";
import { readEarlierResults, resultsJson } from "../../../grader/class/results-file.js";
import { entryFailing, resultsOf } from "../../support/marks.js";
import { scratchFolder } from "../../support/scratch.js";

test.for([0, 1, 3])("the results of %i students read back as they were written", (size) => {
  const results = resultsOf(Array.from({ length: size }, (_, at) => entryFailing(`line\n${at}}`)));
  expect(readEarlierResults(scratchFolder({ "results.json": [...resultsJson(results)].join("") }))).toEqual(results);
});

test.for(["{", "null", '{"formatVersion":1,"submissions":[{}]}'])("%s is no earlier run", (text) => {
  expect(readEarlierResults(scratchFolder({ "results.json": text }))).toBeUndefined();
});
