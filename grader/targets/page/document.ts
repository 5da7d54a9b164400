import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Assignment } from "../../model/assignment.js";
import { html } from "../../report/html/markup.js";
import { asset, renderPage } from "../../report/html/page.js";
import { builtFile } from "../../support/kit.js";
import { forStudents, taskTextOf } from "../handout/files.js";
import { renderTask } from "../handout/readme.js";
import { CARRIERS, type Given, WAY_TO_WORK } from "./given.js";
import { PAGE_STYLES } from "./styles.js";

const GIVEN_IN_PAGE = new RegExp(`<script type="text/plain" id="${CARRIERS.given}">([^<]*)</script>`);

export function givenOf(assignment: Assignment): Given {
  return {
    assignment: { ...forStudents(assignment), code: assignment.code },
    task: renderTask(taskTextOf(assignment), assignment, WAY_TO_WORK),
  };
}

/** What a page holds of its assignment, read back from it. Any other text has none. */
export function givenIn(page: string): Given | undefined {
  const [, data] = GIVEN_IN_PAGE.exec(page) ?? [];
  return data === undefined ? undefined : JSON.parse(Buffer.from(data, "base64").toString());
}

/** Data goes in as base64, in which no text of a teacher's can end its element. */
export function renderStudentPage(given: Given, worker: string): string {
  const built = (name: string): string => readFileSync(builtFile(`page/${name}`), "utf8");
  const carrying = (id: string, bytes: Buffer) =>
    html`<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>`;
  const body = html`<div id="page"><p class="notice">This page is starting. If it does not, save it as a file, and open that in
      a recent Chrome, Edge, Firefox or Safari. A preview in a mail or a learning platform may not let it run.</p></div>
    <pre id="${CARRIERS.licences}" hidden>${built("LICENSES.txt")}</pre>
    ${carrying(CARRIERS.given, Buffer.from(JSON.stringify(given)))}
    ${carrying(CARRIERS.browser, gzipSync(built("main.js")))}
    ${carrying(CARRIERS.worker, gzipSync(worker))}`;
  const script = asset(built("start.js"));
  return renderPage(given.assignment.title, body, asset(PAGE_STYLES), script, {
    // The page evaluates its own packed code. Its worker, under the same policy, does so with the specs and the sandbox.
    "script-src": `${script.hash} 'unsafe-eval'`,
    "worker-src": "blob:",
    // The editor writes its own styles.
    "style-src": "'unsafe-inline'",
    "img-src": "data:",
  });
}
