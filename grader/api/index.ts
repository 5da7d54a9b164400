export type { CheckResult, Failure, HelperResult, Note, PartResult, Result } from "../model/result.js";
export type { Conversation, Turn } from "./conversation/conversation.js";
export { type ConverseOptions, converse } from "./conversation/converse.js";
export type {
  AssignmentDefinition,
  FailedCall,
  KnownMistake,
  Limits,
  PartDefinition,
  RequiredHelpers,
  RuleDefinition,
} from "./definition.js";
export { defineAssignment } from "./definition.js";
export { type Random, seededRandom } from "./random.js";
