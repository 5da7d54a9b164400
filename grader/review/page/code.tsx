import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Location } from "../../model/result.js";
import type { Token } from "../../report/html/source-tokens.js";
import type { StudentView } from "../view.js";
import { isSameLine, startComment } from "./commands.js";
import { openForm } from "./drafts.js";
import { Button } from "./parts.js";
import { state } from "./state.js";

type Comment = StudentView["comments"][number];

function CommentCard({ one }: { one: Comment }): VNode {
  const {
    comment: { text, on, isOutdated },
    marker,
    students,
  } = one;
  return (
    <div class={isOutdated ? "said outdated" : "said"}>
      {isOutdated && (
        <p class="quiet">
          The code has changed since this was written.
          {on && (
            <>
              {" "}
              It was on line {on.line} of {on.file}: <code>{on.code}</code>
            </>
          )}
        </p>
      )}
      <p class="prose" dir="auto">
        {text}
      </p>
      <p class="quiet">
        {marker}
        {students > 1 && `, to ${students} students`} ·{" "}
        <Button class="link" onClick={() => openForm({ is: "reword", comment: one })}>
          Edit or delete
        </Button>
      </p>
    </div>
  );
}

function Line({ student, at, tokens }: { student: StudentView; at: Location; tokens: Token[] }): VNode {
  const problems = student.problems.filter(({ location }) => isSameLine(location, at));
  const comments = student.comments.filter(({ comment }) => !comment.isOutdated && isSameLine(comment.on, at));
  const isCursor = isSameLine(at, state.cursor);
  return (
    <li class={[problems.length > 0 && "flagged", isCursor && "cursor"].filter(Boolean).join(" ")}>
      <button
        type="button"
        class="line"
        tabIndex={isCursor ? 0 : -1}
        aria-label={`Comment on line ${at.line}`}
        onClick={() => getSelection()?.isCollapsed !== false && startComment(at)}
      >
        <span class="gutter">{at.line}</span>
        <code>{tokens.map(({ text, kind }) => (kind ? <span class={kind}>{text}</span> : text))}</code>
        {problems.map(({ number, headline }) => (
          <span key={number} class="number" title={headline}>
            {number}
          </span>
        ))}
      </button>
      {comments.map((one) => (
        <CommentCard key={one.id + one.marker} one={one} />
      ))}
    </li>
  );
}

/** The student's files, with each comment under its line. */
export function Code({ student }: { student: StudentView }): VNode {
  const { file, line } = state.cursor ?? {};
  const reveal = (block: ScrollLogicalPosition) => (): void =>
    document.querySelector(".cursor")?.scrollIntoView({ block });
  useLayoutEffect(() => {
    // In a narrow window the whole page scrolls, and the rubric above the code must stay in sight.
    const pane = document.querySelector(".code");
    if (pane && pane.scrollHeight > pane.clientHeight) reveal("center")();
  }, []);
  const isMoved = useRef(false);
  useLayoutEffect(() => {
    if (isMoved.current) reveal("nearest")();
    if (document.activeElement?.matches(".line")) document.querySelector<HTMLElement>(".cursor .line")?.focus();
    isMoved.current = true;
  }, [file, line]);
  return (
    <section class="code" aria-label="Code">
      {student.files.length === 0 && <p class="notice">There is no code to show.</p>}
      {student.files.map(({ name, lines }) => (
        <section key={name} class="file">
          <h3 class="spread">
            <code>{name}</code>
            <span class="quiet">
              To comment, click a line, or <kbd>↑</kbd> <kbd>↓</kbd> and <kbd>C</kbd>
            </span>
          </h3>
          <ol>
            {lines.map((tokens, at) => (
              <Line key={at} student={student} at={{ file: name, line: at + 1 }} tokens={tokens} />
            ))}
          </ol>
        </section>
      ))}
    </section>
  );
}

/** Those that have no line to stand under. */
export function GeneralComments({ student }: { student: StudentView }): VNode {
  const general = student.comments.filter(({ comment }) => !comment.on || comment.isOutdated);
  return (
    <>
      {general.map((one) => (
        <CommentCard key={one.id + one.marker} one={one} />
      ))}
    </>
  );
}
