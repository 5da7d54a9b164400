import type { Failure } from "../../../model/result.js";
import type { Marking } from "../../mark/judge.js";
import type { PlannedPart } from "../../mark/plan.js";
import type { Verdict } from "../../mark/verdict.js";
import { spanOf } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { walk } from "../../read/syntax.js";
import type { Specs } from "../../run/specs.js";
import { type Finding, findingOf } from "../finding.js";
import { inSubmission } from "../suspects.js";

/** What a function answers: its one `return`, or else its name. */
function answerOf(name: string, { program: { code } }: Marking): ts.Node | undefined {
  const [{ file, start, end }] = code.extent[name];
  const returns: ts.Node[] = [];
  let declaration: ts.Node | undefined;
  for (const source of code.compiled?.sources.filter((one) => spanOf(one).file === file) ?? []) {
    walk(source, (node) => {
      const isInside = start <= node.getStart() && node.end <= end;
      if (isInside) declaration ??= ts.getNameOfDeclaration(node as ts.Declaration);
      if (isInside && ts.isReturnStatement(node)) returns.push(node);
      return true;
    });
  }
  return returns.length === 1 ? returns[0] : declaration;
}

/**
 * Without the hidden checks, a wrong helper can pass its own and still break its caller. It is suspected if most of the
 * caller's failed checks pass once its yes and no are turned round.
 */
export async function helperToBlame(
  planned: PlannedPart,
  { partRun, checks }: Verdict,
  failures: Map<string, Failure>,
  marking: Marking,
  specs: Specs,
): Promise<Finding[]> {
  const { code, context } = marking.program;
  const helpers = context.assignment.solution ? [] : new Set(code.reach[planned.subject].map(({ name }) => name));
  for (const helper of helpers) {
    const own = marking.judged.get(helper)?.best?.checks.flatMap(({ calls }) => calls) ?? [];
    if (own.length === 0 || own.some(({ returned }) => typeof returned !== "boolean")) continue;
    const lying = await specs.run(planned.checks, partRun.withLie({ helper, how: "opposite" }));
    const fixed = lying.filter(({ passed }, at) => passed && !checks[at].passed).length;
    const marked = 2 * fixed >= failures.size && answerOf(helper, marking);
    if (!marked) continue;
    const suspect = {
      id: "helper-breaks-caller",
      title: "A function passes its own checks, and breaks the one that calls it",
      span: inSubmission(spanOf(marked), marking),
      idea: `${helper} passes its own public checks, but those try only a few inputs. It is probably what breaks ${planned.subject}: with other answers from ${helper}, ${planned.subject} passes more checks.`,
      question: `What does ${helper} answer for the inputs in this check, and what does the handout say that it should?`,
    };
    return [findingOf(suspect, undefined, marking.submission, failures)];
  }
  return [];
}
