export type {
  AssignmentDefinition,
  FailedCall,
  KnownMistake,
  Limits,
  PartDefinition,
  RequiredHelpers,
  RuleDefinition,
} from "./assignment/definition.js";
export { defineAssignment } from "./assignment/definition.js";
export type { CheckResult, Failure, HelperResult, Note, PartResult, Result } from "./result/result.js";
export type { Conversation, Turn } from "./spec/conversation.js";
export { type ConverseOptions, converse } from "./spec/converse.js";
export { type Random, seededRandom } from "./spec/random.js";
