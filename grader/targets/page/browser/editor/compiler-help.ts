import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import { html } from "../../../../report/html/markup.js";
import type { Answer, Question, Topic } from "../../messages.js";
import { ask } from "../engine.js";
import { state } from "../state.js";

/** The editor's icons, by the compiler's words. All else is a variable. */
const ICONS: Record<string, string> = {
  class: "class",
  const: "constant",
  function: "function",
  interface: "interface",
  keyword: "keyword",
  "local function": "function",
  method: "method",
  property: "property",
  type: "type",
};
/** Where the student is choosing a name or writing words, and a suggestion would only get in the way. */
const OWN_WORDS = /Comment$|^(String|TemplateString|RegExp|Number|VariableDefinition|PropertyDefinition)$/;

/** The editor works without this help, so a failure goes untold. Check would tell it. */
function askIfPossible<Of extends Topic>(topic: Of, question: Question<Of>): Promise<Answer<Of> | undefined> {
  return ask(topic, question).catch(() => undefined);
}

async function descriptionAt(file: string, position: number, name?: string): Promise<HTMLElement | null> {
  const found = await askIfPossible("describe", { work: state.work, file, position, name });
  if (!found) return null;
  const innerHTML = html`<code>${found.signature}</code>${found.text && html`<p>${found.text}</p>`}`.source;
  return Object.assign(document.createElement("div"), { className: "description", innerHTML });
}

async function underlines(file: string, view: EditorView): Promise<Diagnostic[]> {
  const { state: editor } = view;
  const found = (await askIfPossible("underline", { work: state.work, file })) ?? [];
  return found.map(({ from, to, message }) => ({
    from,
    to: to > from ? to : (editor.wordAt(from)?.to ?? to),
    message,
    severity: "error",
  }));
}

async function suggestions(file: string, context: CompletionContext): Promise<CompletionResult | null> {
  const { pos: position, explicit } = context;
  const isAfterName = context.matchBefore(/[A-Za-z_$][\w$]*$|\.$/);
  if (!explicit && (!isAfterName || OWN_WORDS.test(syntaxTree(context.state).resolveInner(position, -1).name)))
    return null;
  const found = (await askIfPossible("suggest", { work: state.work, file, position })) ?? [];
  const options = found.map(({ name, kind, rank }) => ({
    label: name,
    type: ICONS[kind] ?? "variable",
    boost: -rank,
    info: kind === "keyword" ? undefined : () => descriptionAt(file, position, name),
  }));
  return { from: context.matchBefore(/[\w$]*$/)?.from ?? position, options, validFor: /^[\w$]*$/ };
}

/** Errors, completions and descriptions for one of the student's files. */
export function compilerHelp(file: string): Extension {
  return [
    linter((view) => underlines(file, view)),
    lintGutter(),
    autocompletion({ override: [(context) => suggestions(file, context)] }),
    hoverTooltip(
      async (_view, pos) => {
        const dom = await descriptionAt(file, pos);
        return dom && { pos, above: true, create: () => ({ dom }) };
      },
      { hideOnChange: true },
    ),
  ];
}
