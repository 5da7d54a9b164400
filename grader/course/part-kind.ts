import type { z } from "zod";
import type { AssignmentDefinition } from "../api/definition.js";
import type { Part } from "../model/assignment.js";
import type { Claim } from "../model/claim.js";

/** What `verify` has learnt about an assignment. */
export interface VerifyEvidence {
  id: string;
  definition: AssignmentDefinition;
  /** For each test of the specs, the titles of the `describe`s around it, the outermost first. */
  tests: { suites: string[] }[];
}

/** A way of earning marks, as a definition states it and `verify` tries it. Its `Judge` does the marking. */
export interface PartKind {
  /** The fields that it adds to a definition. */
  schema: z.ZodRawShape;
  /** What is wrong with those fields that the schema cannot say. */
  faultsIn?(definition: AssignmentDefinition): [field: string, remedy: string][];
  partsIn(definition: AssignmentDefinition): Omit<Part, "kind">[];
  claims?(evidence: VerifyEvidence): Claim[];
  /** What the teacher should do if the solution loses marks in such a part with the public checks alone. */
  ifPublicChecksFail: string;
}

/** By name, in the order in which their parts are shown and marked. */
export type PartKinds = Record<string, PartKind>;
