import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { endingOf, isJavaScript } from "../../../../model/language.js";
import { READ_ONLY } from "../assignment.js";
import { state } from "../state.js";
import { edit } from "../work.js";
import { compilerHelp } from "./compiler-help.js";
import { LIT_LINE, WRONG_LINES } from "./marks.js";

/** By class, so that code has the colours that it has in a report, in light and dark. */
const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.typeName, tags.className], class: "type" },
  { tag: tags.number, class: "figure" },
]);

/** The page itself acts on Ctrl+Enter. */
const EDITING_KEYS = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");

function forWriting(file: string): Extension {
  return [
    history(),
    indentOnInput(),
    closeBrackets(),
    compilerHelp(file),
    WRONG_LINES.field,
    LIT_LINE.field,
    keymap.of([
      ...closeBracketsKeymap,
      ...historyKeymap,
      ...lintKeymap,
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
    ]),
    EditorView.contentAttributes.of({ "aria-label": `Your code in ${file}`, "aria-describedby": "leaving-the-editor" }),
    EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
      if (docChanged && `${doc}` !== state.work[file]) edit(file, `${doc}`);
    }),
  ];
}

function forReading(file: string): Extension {
  return [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ "aria-label": `${file}, to read only` })];
}

export function editorStateFor(file: string): EditorState {
  return EditorState.create({
    doc: READ_ONLY[file] ?? state.work[file],
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ tabindex: "0" }),
      endingOf(file) ? [javascript({ typescript: !isJavaScript(file) }), syntaxHighlighting(COLOURS)] : [],
      file in READ_ONLY ? forReading(file) : forWriting(file),
      keymap.of([...EDITING_KEYS, ...searchKeymap]),
    ],
  });
}
