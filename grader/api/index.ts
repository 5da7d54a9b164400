export type { CheckResult, Failure, HelperResult, Note, PartResult, Result } from "../model/result.js";
export { answerWith, inTurn } from "./answers.js";
export type { Conversation, Turn } from "./conversation/conversation.js";
export { type ConverseOptions, converse } from "./conversation/converse.js";
export type {
  Approach,
  AssignmentDefinition,
  CustomDemand,
  FailedCall,
  KnownMistake,
  Limits,
  OwnTests,
  PartDefinition,
  RequiredHelpers,
  RuleDefinition,
} from "./definition.js";
export { defineAssignment } from "./definition.js";
export { disk } from "./disk.js";
export { inOrder } from "./in-order.js";
export { type Random, seededRandom } from "./random.js";
export type { SpecDisk } from "./running-test.js";
export { sourceText } from "./source-text.js";
export { type Done, withDone } from "./with-done.js";
