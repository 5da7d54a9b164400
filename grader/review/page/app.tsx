import type { VNode } from "preact";
import type { Overview, StudentView } from "../view.js";
import { Code } from "./code.js";
import { nextIn, step } from "./commands.js";
import { openForm } from "./drafts.js";
import { OpenForm } from "./forms.js";
import { Panel } from "./panel.js";
import { Button } from "./parts.js";
import { state } from "./state.js";
import { Alerts, StatusBar } from "./status.js";
import { StudentList } from "./student-list.js";

function Heading({ student, overview }: { student: StudentView; overview: Overview }): VNode {
  return (
    <header class="spread">
      <div>
        <h2>
          <bdi>{student.name}</bdi> <span class="score">{student.mark}</span>{" "}
          {student.unchanged && <small class="automatic">{student.unchanged}</small>}
        </h2>
        <p class="quiet">{[student.id === student.name ? [] : `Id ${student.id}.`, student.facts].flat().join(" ")}</p>
      </div>
      <p class="buttons">
        <Button shortcut="←" onClick={() => step(-1)}>
          Previous
        </Button>
        <Button shortcut="→" onClick={() => step(1)}>
          Next
        </Button>
        <Button shortcut="L" onClick={() => nextIn("look")}>
          Next to look at
        </Button>
        {overview.parts.length > 0 && (
          <Button class="primary" shortcut="N" onClick={() => nextIn("unmarked")}>
            Next unmarked
          </Button>
        )}
      </p>
    </header>
  );
}

export function App(): VNode {
  const { overview, student, form, marker } = state;
  return (
    <>
      <Alerts />
      {overview && (
        <aside>
          <h1>{overview.title}</h1>
          <p class="quiet">
            Marking as{" "}
            <Button class="link" onClick={() => openForm({ is: "name" })}>
              {marker || "nobody yet"}
            </Button>
            {overview.share && `, ${overview.share}`}
          </p>
          <StudentList overview={overview} />
        </aside>
      )}
      {overview && student ? (
        <main aria-busy={!!state.isTurning}>
          <Heading student={student} overview={overview} />
          <Panel key={`panel ${student.id}`} student={student} overview={overview} />
          <Code key={`code ${student.id}`} student={student} />
        </main>
      ) : (
        <main>
          <p class="notice">
            {overview?.rows.length === 0 ? "Nobody is in this share." : overview ? "Choose a student." : "Loading…"}
          </p>
        </main>
      )}
      <StatusBar />
      {form && <OpenForm key={form.id} form={form} />}
    </>
  );
}
