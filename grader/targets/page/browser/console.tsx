import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { programOf } from "../../../model/assignment.js";
import { html } from "../../../report/html/markup.js";
import { clip } from "../../../support/text.js";
import type { ConsolePiece, Played } from "../messages.js";
import { assignment } from "./assignment.js";
import { inColour, type Pen } from "./colours.js";
import { Button, Rendered } from "./parts.js";
import { FailureCard } from "./problem.js";
import { fileToRun, isPausing, RUNNABLE, run, type, wordsTaken } from "./running.js";
import { isSameWork, state, update } from "./state.js";

const LONGEST_FILE_SHOWN = 20_000;

function Launcher(): VNode | null {
  const [{ launch }, taken] = [state, wordsTaken()];
  if (RUNNABLE.length === 1 && !taken) return null;
  return (
    <div class="launcher quiet">
      {RUNNABLE.length > 1 && (
        <label>
          What to run
          <select
            value={fileToRun()}
            onChange={({ currentTarget }) => update({ launch: { ...launch, file: currentTarget.value } })}
          >
            {RUNNABLE.map((file) => (
              <option key={file} value={file}>
                {file === programOf(assignment) ? `The program, ${file}` : `${file} alone`}
              </option>
            ))}
          </select>
        </label>
      )}
      {taken && (
        <label>
          {taken === "seed" ? "With the number" : "With the arguments"}
          <input
            value={launch.words}
            placeholder={taken === "seed" ? "any" : "none"}
            onInput={({ currentTarget }) => update({ launch: { ...launch, words: currentTarget.value } })}
            onKeyDown={({ key }) => key === "Enter" && run()}
          />
        </label>
      )}
    </div>
  );
}

function Output({ pieces }: { pieces: ConsolePiece[] }): VNode {
  const pen: Pen = {};
  return (
    <div role="log" aria-label="The program's output" class="output">
      {pieces.map((piece, at) => {
        if (piece.kind === "pause") return null;
        const content =
          piece.kind === "typed" ? html`<b class="typed">${`${piece.text}\n`}</b>` : inColour(piece.text, pen);
        return <Rendered key={at} content={content} />;
      })}
    </div>
  );
}

function Keyboard(): VNode {
  const field = useRef<HTMLInputElement>(null);
  const isNewRun = state.run?.playing.lines.length === 0 && state.run.played;
  // Someone who comes back to a run by way of the tabs is left there.
  useLayoutEffect(
    () => void ((state.busy || !document.activeElement?.matches("[role=tab]")) && field.current?.focus()),
    [isNewRun],
  );
  // When the program ends, a key too many must not land in the editor, nor the focus be lost.
  useLayoutEffect(() => {
    const input = field.current;
    return () => void (document.activeElement === input && document.getElementById("pane")?.focus());
  }, []);
  function send(): void {
    if (!field.current || (state.busy && state.busy !== "run")) return;
    type(field.current.value);
    field.current.value = "";
  }
  return (
    <div class="keyboard">
      <input
        ref={field}
        aria-label="Input for the program"
        placeholder="Type here, then press Enter"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={({ key, isComposing, ctrlKey, metaKey }) =>
          key === "Enter" && !isComposing && !ctrlKey && !metaKey && send()
        }
      />
      <Button title="Tells the program that nothing more will be typed" isOff={!!state.busy} onClick={() => type()}>
        End input
      </Button>
    </div>
  );
}

function Ending({ played: { failure, notes, written, pieces, isWaiting } }: { played: Played }): VNode {
  const isSilent = pieces.length === 0 && written.length === 0;
  const advice =
    fileToRun() === programOf(assignment)
      ? ""
      : " To try a function, call it inside console.log( ) at the end of the file.";
  return (
    <div class="ending" aria-live="polite">
      {failure && <FailureCard failure={failure} />}
      {!failure && !isWaiting && (
        <p class="quiet">{isSilent ? `It ended, and printed nothing.${advice}` : "The program has ended."}</p>
      )}
      {notes.map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
      {written.map(([path, text]) => (
        <details key={path} open>
          <summary>It wrote {path}</summary>
          <samp class="output">{clip(text, LONGEST_FILE_SHOWN)}</samp>
        </details>
      ))}
    </div>
  );
}

export function Console(): VNode {
  const end = useRef<HTMLDivElement>(null);
  const { played, shown = 0, isStopped, playing } = state.run ?? {};
  const isCaughtUp = played && !isStopped && !isPausing();
  useLayoutEffect(() => void end.current?.scrollIntoView({ block: "nearest" }), [state.run]);
  return (
    <>
      <Launcher />
      {!playing && (
        <p class="quiet">
          Press <b>Run</b>. What your code prints is shown here, and you can type to it.
        </p>
      )}
      {played && played.pieces.length > 0 && <Output pieces={played.pieces.slice(0, shown)} />}
      {isCaughtUp && played.isWaiting && <Keyboard />}
      {isCaughtUp && <Ending played={played} />}
      {isStopped && <p class="quiet">You stopped the program.</p>}
      {playing && !isSameWork(playing.work, state.work) && (
        <p class="quiet stale">Your code has changed since this started. Run it again.</p>
      )}
      <div ref={end} />
    </>
  );
}
