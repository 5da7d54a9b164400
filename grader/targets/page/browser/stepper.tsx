import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trace, TraceRow } from "../../../model/trace.js";
import { evidence } from "../../../report/html/evidence.js";
import { goToStep } from "./actions.js";
import { Button, Rendered } from "./parts.js";
import { state } from "./state.js";
import { type CodeRow, rowNow, rowsSoFar } from "./steps.js";

function Happening({ row }: { row: TraceRow }): VNode {
  if (row.kind === "gap") return <p>… {row.text} …</p>;
  if (row.kind !== "code") {
    return (
      <p>
        <span class="quiet">{row.kind === "typed" ? "We type" : "It prints"}</span>{" "}
        <samp class="prose">{row.text}</samp>
      </p>
    );
  }
  return (
    <>
      <p>
        <span class="quiet">
          {row.code === undefined ? "Back on line" : "Line"} {row.location.line}
        </span>{" "}
        <code>{row.code}</code>
      </p>
      <p class="outcome">
        <code>{row.notes.join(", ")}</code>
      </p>
    </>
  );
}

function Variables({ row: { variables = [], notes } }: { row: CodeRow }): VNode {
  const isNews = (name: string): boolean => notes.some((note) => note.startsWith(`${name} = `));
  return (
    <table class="card variables">
      <caption class="quiet">
        {variables.length > 0 ? "The variables after this step" : "There are no variables yet."}
      </caption>
      <tbody>
        {variables.map(([name, value]) => (
          <tr key={name}>
            <th scope="row">
              <code>{name}</code>
            </th>
            <td>
              <code>{isNews(name) ? <mark>{value}</mark> : value}</code>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function OutputSoFar(): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight));
  const rows = rowsSoFar().filter((row) => row.kind === "printed" || row.kind === "typed");
  if (rows.length === 0) return null;
  return (
    <div class="output so-far" ref={box}>
      {rows.map(
        (row, at) =>
          "text" in row && (
            <div key={at} class={row.kind}>
              {row.text || " "}
            </div>
          ),
      )}
    </div>
  );
}

function Walk({ trace: { rows, failure }, at }: { trace: Trace; at: number }): VNode {
  const row = rowNow();
  function onKeyDown(event: KeyboardEvent): void {
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    goToStep(wanted);
  }
  return (
    <>
      <h3>{failure.headline}</h3>
      {rows.length === 0 && <p>None of your lines ran.</p>}
      {rows.length > 0 && (
        <>
          <div class="stepping" role="toolbar" aria-label="Steps" onKeyDown={onKeyDown}>
            <Button isOff={at === 0} onClick={() => goToStep(at - 1)}>
              Back
            </Button>
            <Button id="next-step" class="primary" isOff={at === rows.length - 1} onClick={() => goToStep(at + 1)}>
              Next
            </Button>
            <input
              type="range"
              aria-label="Step"
              min={1}
              max={rows.length}
              value={at + 1}
              onInput={({ currentTarget }) => goToStep(currentTarget.valueAsNumber - 1)}
            />
            <span class="quiet">
              {at + 1} / {rows.length}
            </span>
          </div>
          <div class="happening" aria-live="polite" aria-atomic="true">
            <Happening row={rows[at]} />
          </div>
        </>
      )}
      {row && <Variables row={row} />}
      <OutputSoFar />
      <Rendered content={evidence(failure)} />
      {failure.explanation && <p class="prose">{failure.explanation}</p>}
      <p class="hint">Which is the first line that does something that you did not expect?</p>
    </>
  );
}

export function Stepper(): VNode | null {
  const { walk, busy } = state;
  if (busy === "trace") return null;
  if (!walk) {
    return (
      <p class="quiet">
        When a check fails, press <b>Step through</b> to follow your code line by line.
      </p>
    );
  }
  if (!walk.trace) {
    return (
      <p>
        There is no failed check with lines to follow. Press <b>Check</b> to see where you stand.
      </p>
    );
  }
  return (
    <>
      {walk.work !== state.work && <p class="quiet stale">Your code has changed since. Step through it again.</p>}
      <Walk trace={walk.trace} at={walk.at} />
    </>
  );
}
