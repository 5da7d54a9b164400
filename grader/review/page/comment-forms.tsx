import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Phrase } from "../view.js";
import { isSameLine, workOf } from "./commands.js";
import { Dialog } from "./dialog.js";
import { earlierComments } from "./server.js";
import { type Form, folded } from "./state.js";

const MOST_OFFERED = 6;

/** A comment's text, with the earlier comments that have the words typed so far. */
function CommentText({ initial = "" }: { initial?: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState(initial);
  const [phrases, setPhrases] = useState<Phrase[]>([]);
  useEffect(() => void earlierComments().then(setPhrases), []);
  const words = folded(typed).split(/\s+/);
  const fitting = phrases.filter(({ text }) => text !== typed && words.every((word) => folded(text).includes(word)));

  function use(text: string): void {
    if (field.current) field.current.value = text;
    field.current?.focus();
    setTyped(text);
  }

  return (
    <>
      <textarea
        ref={field}
        name="text"
        aria-label="Comment"
        rows={3}
        dir="auto"
        required
        autofocus
        defaultValue={initial}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class="quiet">
        The student reads this. <kbd>Shift</kbd> <kbd>Enter</kbd> starts a new line.
      </p>
      {fitting.length > 0 && (
        <div class="phrases">
          <p class="quiet">
            Earlier comments. To use one, click it or <kbd>Tab</kbd> to it.
          </p>
          {fitting.slice(0, MOST_OFFERED).map(({ text, uses }) => (
            <button key={text} type="button" onClick={() => use(text)}>
              <span>{text}</span> <span class="quiet">{uses}×</span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function CommentForm({ student, on, mistake }: Extract<Form, { is: "comment" }>): VNode {
  const [id] = useState(() => crypto.randomUUID());
  const shared = student.problems.find((problem) =>
    mistake === undefined
      ? isSameLine(problem.location, on) && Number(problem.mistake?.students) > 1
      : problem.mistake?.title === mistake,
  )?.mistake;
  const code = on && student.files.find(({ name }) => name === on.file)?.lines[on.line - 1];
  return (
    <Dialog
      title={`Comment on ${on ? `line ${on.line}` : "the whole work"}, for ${student.name}`}
      intent={({ text, all }) => ({ to: "comment", ...workOf(student), id, text, on, mistake: all && shared?.title })}
    >
      {code && (
        <p class="excerpt">
          <code>
            {code
              .map(({ text }) => text)
              .join("")
              .trim() || " "}
          </code>
        </p>
      )}
      <CommentText />
      {shared && (
        <label class="choice">
          <input type="checkbox" name="all" defaultChecked={mistake !== undefined} />
          <span>
            Give it to all {shared.students} with this mistake, each on their own line: <i>{shared.title}</i>
          </span>
        </label>
      )}
    </Dialog>
  );
}

export function RewordForm({ student, comment: { id, comment, students } }: Extract<Form, { is: "reword" }>): VNode {
  const intent = (text: string | null, all: string) =>
    ({ to: "reword", ...workOf(student), id, text, isForAll: !!all }) as const;
  return (
    <Dialog
      title={`Edit a comment, for ${student.name}`}
      intent={({ text, all }) => intent(text, all)}
      removal={{ label: "Delete", intent: ({ all }) => intent(null, all) }}
    >
      <CommentText initial={comment.text} />
      {students > 1 && (
        <label class="choice">
          <input type="checkbox" name="all" /> <span>Do the same for all {students} who have this comment</span>
        </label>
      )}
    </Dialog>
  );
}
