import { z } from "zod";
import type { PartKind } from "../../../../course/part-kind.js";
import { name, points, text } from "../../../../course/schema.js";

/** One function, the entry, has to use certain others. Each that it does use earns an equal share. */
export const requiredHelpers: PartKind = {
  schema: { requiredHelpers: z.strictObject({ entry: name, points, helpers: z.record(name, text) }).optional() },

  faultsIn({ parts, requiredHelpers: required }) {
    if (!required) return [];
    const helpers = Object.keys(required.helpers);
    const unknown = [required.entry, ...helpers].filter((id) => !parts.some((part) => part.id === id));
    return [
      ...(helpers.length === 0 ? ["name at least one helper, or leave requiredHelpers out"] : []),
      ...(helpers.includes(required.entry) ? ["the entry cannot be its own helper"] : []),
      ...unknown.map((id) => `add a part with the id "${id}", or mend the name`),
    ].map((remedy) => ["requiredHelpers", remedy]);
  },

  partsIn: ({ requiredHelpers: required }) =>
    required
      ? [{ id: "required-helpers", points: required.points, subject: required.entry, isWholeProgram: true }]
      : [],

  ifPublicChecksFail: "Add a public conversation in which that helper's answer changes what is shown.",
};
