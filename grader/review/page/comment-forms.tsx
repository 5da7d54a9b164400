import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Phrase, Recipient, StudentView } from "../view.js";
import { isSameLine, workOf } from "./commands.js";
import { Dialog } from "./dialog.js";
import { earlierComments, recipientsOf } from "./server.js";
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
    field.current?.dispatchEvent(new Event("input", { bubbles: true }));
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
      <p class="quiet">The student reads this.</p>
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

const RECIPIENT = "to ";

/** The others who would get the comment, each with their line. One who was not listed in a draft is not ticked. */
function Recipients({ others, fields }: { others: Recipient[]; fields?: Form["fields"] }): VNode {
  const [draft] = useState(fields?.listed ? fields : undefined);
  return (
    <ul class="recipients" aria-label="Who else gets it">
      {others.map(({ student, name, on }) => (
        <li key={student}>
          <label class="choice">
            <input type="checkbox" name={RECIPIENT + student} defaultChecked={!draft || RECIPIENT + student in draft} />
            <span>
              <bdi>{name}</bdi> <span class="quiet">{on ? `${on.file}, line ${on.line}` : "on the whole work"}</span>
              {on && <code>{on.code}</code>}
            </span>
          </label>
        </li>
      ))}
      <input type="hidden" name="listed" value="yes" />
    </ul>
  );
}

export function CommentForm({
  form,
  student,
}: {
  form: Extract<Form, { is: "comment" }>;
  student: StudentView;
}): VNode {
  const { id, on, mistake, fields } = form;
  const shared = student.problems.find((problem) =>
    mistake === undefined
      ? isSameLine(problem.location, on) && Number(problem.mistake?.students) > 1
      : problem.mistake?.title === mistake,
  )?.mistake;
  const isForAll = !!shared && (fields ? "all" in fields : mistake !== undefined);
  const [others, setOthers] = useState<Recipient[]>();
  const list = (all: Recipient[]): void => setOthers(all.filter((one) => one.student !== student.id));
  useEffect(() => void (isForAll && !others && recipientsOf(shared.title).then(list, () => {})), [isForAll]);
  const code = on && student.files.find(({ name }) => name === on.file)?.lines[on.line - 1];
  const ticked = (now: Record<string, string>) =>
    (others ?? []).filter((one) => RECIPIENT + one.student in now).map(({ student, hash }) => ({ student, hash }));
  const recipients = isForAll ? (fields?.listed ? ticked(fields) : (others ?? [])).length : 0;
  return (
    <Dialog
      form={form}
      title={`Comment on ${on ? `line ${on.line}` : "the whole work"}, for ${student.name}`}
      submit={recipients > 0 ? `Save for ${recipients + 1} students` : "Save"}
      hasLines
      intent={(now) => ({
        to: "comment",
        ...workOf(form.student ?? student),
        id,
        text: now.text,
        on,
        ...(now.all && { mistake: shared?.title, recipients: ticked(now) }),
      })}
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
      <CommentText initial={fields?.text} />
      {shared && (
        <label class="choice">
          <input type="checkbox" name="all" checked={isForAll} />
          <span>
            Also give it to others with this mistake: <i>{shared.title}</i>
          </span>
        </label>
      )}
      {isForAll &&
        (others ? (
          <Recipients others={others} fields={fields} />
        ) : (
          <p class="quiet">Nobody else gets it until they are listed here.</p>
        ))}
    </Dialog>
  );
}

export function RewordForm({ form, student }: { form: Extract<Form, { is: "reword" }>; student: StudentView }): VNode {
  const { id, comment, students } = form.comment;
  const intent = (text: string | null, all: string) =>
    ({ to: "reword", ...workOf(form.student ?? student), id, text, isForAll: !!all }) as const;
  return (
    <Dialog
      form={form}
      title={`Edit a comment, for ${student.name}`}
      hasLines
      intent={({ text, all }) => intent(text, all)}
      removal={{ label: "Delete", intent: ({ all }) => intent(null, all) }}
    >
      <CommentText initial={form.fields?.text ?? comment.text} />
      {students > 1 && (
        <label class="choice">
          <input type="checkbox" name="all" checked={!!form.fields?.all} />
          <span>Do the same for all {students} who have this comment in these words</span>
        </label>
      )}
    </Dialog>
  );
}
