import { z } from "zod";
import type { AssignmentDefinition, RequiredHelpers } from "../../../../api/definition.js";
import type { PartKind } from "../../../../course/part-kind.js";
import { name, oneOrList, points, text } from "../../../../course/schema.js";
import { requiredIn } from "./required.js";

function faultsOf({ entry, helpers: hints }: RequiredHelpers, definition: AssignmentDefinition): string[] {
  const helpers = Object.keys(hints);
  const unknown = [entry, ...helpers].filter(
    (id) => !definition.parts.some((part) => part.id === id && (id === entry || !part.script)),
  );
  return [
    ...(helpers.length === 0 ? ["name at least one helper, or leave requiredHelpers out"] : []),
    ...(helpers.includes(entry) ? ["the entry cannot be its own helper"] : []),
    ...(requiredIn(definition).filter((other) => other.entry === entry).length > 1 ? [`list ${entry} once`] : []),
    ...unknown.map((id) => `add a part with the id "${id}", or fix the name`),
  ];
}

/** One part, the entry, has to use certain functions. Each that it does use earns an equal share. */
export const requiredHelpers: PartKind = {
  schema: {
    requiredHelpers: oneOrList(z.strictObject({ entry: text, points, helpers: z.record(name, z.string()) })).optional(),
  },
  faultsIn: (definition) =>
    [...new Set(requiredIn(definition).flatMap((one) => faultsOf(one, definition)))].map((remedy) => [
      "requiredHelpers",
      remedy,
    ]),
  partsIn: (definition, mainFile) =>
    requiredIn(definition).map(({ entry, points: worth }) => {
      const { file = mainFile, script } = definition.parts.find(({ id }) => id === entry) ?? {};
      const isOnly = !Array.isArray(definition.requiredHelpers);
      const about = script
        ? ({ subject: file, runsAs: "script" } as const)
        : { subject: entry, isWholeProgram: isOnly };
      return { id: isOnly ? "required-helpers" : `required-helpers-${entry}`, points: worth, file, ...about };
    }),
  ifPublicChecksFail: "Add a public test in which that helper's answer changes what is shown or returned.",
};
