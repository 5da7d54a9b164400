import type { z } from "zod";
import type { AssignmentDefinition } from "../api/definition.js";
import type { Assignment, Part } from "../model/assignment.js";
import type { Claim } from "../model/claim.js";
import type { Result } from "../model/result.js";

/** What `verify` has learnt about an assignment. */
export interface VerifyEvidence {
  assignment: Assignment;
  /** The solution's result. */
  result: Result;
  definition: AssignmentDefinition;
  /** Each test of the specs, with the titles of the `describe`s around it, the outermost first. */
  tests: { suites: string[]; title: string }[];
}

/** A way of earning marks, as a definition states it and `verify` tries it. Its `Judge` does the marking. */
export interface PartKind {
  /** The fields that it adds to a definition. */
  schema: z.ZodRawShape;
  /** What is wrong with those fields that the schema cannot say. */
  faultsIn?(definition: AssignmentDefinition): [field: string, remedy: string][];
  /** `mainFile` is where a part lies unless the definition says otherwise. */
  partsIn(definition: AssignmentDefinition, mainFile: string): Omit<Part, "kind">[];
  /** What its judge needs of the course that no student may see. It is asked only if there is a part of this kind. */
  withhold?(assignment: Assignment): unknown;
  claims?(evidence: VerifyEvidence): Claim[];
  /** What the teacher should do if the solution loses marks in such a part with the public checks alone. */
  ifPublicChecksFail: string;
}

/** By name, in the order in which their parts are shown and marked. */
export type PartKinds = Record<string, PartKind>;
