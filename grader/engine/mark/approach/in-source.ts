import type { Node } from "ts-morph";
import { pathsOf } from "../../../model/course-paths.js";
import { AssignmentFault } from "../../../support/user-error.js";
import type { Code } from "../../read/code.js";
import { fileNameOf, openProject } from "../../read/project.js";
import type { Demand, Evidence } from "./demand.js";

export const noAny: Demand = (approach, { planned, program }) => {
  const location = approach.noAny ? program.code.typeFlaws[planned.subject]?.any : undefined;
  const explanation =
    "This line has the type any, leaves out a type that then becomes any, or turns the type check off.";
  return location && { should: "should not use the type any", location, explanation, hint: "What can this value be?" };
};

export const noTypeErrors: Demand = (approach, { planned, program }) => {
  const error = approach.noTypeErrors ? program.code.typeFlaws[planned.subject]?.error : undefined;
  if (!error) return undefined;
  const hint = "What does your editor underline on this line?";
  return { should: "should have no type errors", location: error.location, explanation: error.message, hint };
};

const projects = new WeakMap<Code, ReturnType<typeof openProject>>();

/** The part's code as ts-morph has it, which is far easier to question than the compiler's own tree. */
function nodesOf({ planned, program: { code, context } }: Evidence): Node[] {
  const files = Object.fromEntries(code.files.map(({ name, text }) => [name, text]));
  const project = projects.get(code) ?? openProject(files, context.assignment, context.platform);
  projects.set(code, project);
  return code.extent[planned.subject].flatMap(({ file, start, end }) => {
    const source = project.getSourceFileOrThrow(`/${file}`);
    const isIt = (node: Node): boolean => node.getStart() === start && node.getEnd() === end;
    const isDeclared = code.declarations[planned.subject] !== undefined;
    // A list of one declaration starts and ends where that declaration does.
    const matches = source.getDescendantAtPos(start)?.getAncestors().filter(isIt) ?? [];
    return (!isDeclared && isIt(source) ? source : matches[0]) ?? [];
  });
}

export const custom: Demand = ({ custom: demands = [] }, evidence) => {
  const nodes = demands.length > 0 ? nodesOf(evidence) : [];
  for (const { title, brokenBy } of nodes.length > 0 ? demands : []) {
    let culprit: ReturnType<typeof brokenBy>;
    try {
      culprit = brokenBy(nodes);
    } catch (error) {
      const { definition } = pathsOf(evidence.program.context.assignment.id);
      throw new AssignmentFault(
        `${definition}: the demand "${title}" throws: ${(error as Error).message}. Fix its brokenBy.`,
      );
    }
    if (culprit === true) return { should: title };
    if (!culprit) continue;
    return { should: title, location: { file: fileNameOf(culprit), line: culprit.getStartLineNumber() } };
  }
  return undefined;
};
