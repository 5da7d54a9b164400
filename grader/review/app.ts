import { readFileSync } from "node:fs";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { builtFile } from "../support/kit.js";
import { UserError } from "../support/user-error.js";
import { guard, pageHeaders } from "./guard.js";
import { requestSchema } from "./intent.js";
import type { ReviewSession } from "./session.js";
import { REVIEW_STYLES } from "./styles.js";

const MOST_BYTES = 2_000_000;

function shell(token: string, place: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Marking</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css?token=${token}">
<script type="module" src="page.js?token=${token}"></script>
<body data-place="${place}"></body>
</html>
`;
}

/** The page, and what it may ask. A refusal is a sentence in plain text, which the page shows. */
export function reviewApp(session: ReviewSession, token: string): Hono<{ Bindings: HttpBindings }> {
  const script = readFileSync(builtFile("review/page.bundle.js"), "utf8");
  const limit = bodyLimit({ maxSize: MOST_BYTES, onError: (c) => c.text("That is too long to save.", 413) });
  return new Hono<{ Bindings: HttpBindings }>()
    .use(pageHeaders, guard(token))
    .get("/", (c) => c.html(shell(token, session.place)))
    .get("/page.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript; charset=utf-8" }))
    .get("/page.css", (c) => c.body(REVIEW_STYLES, 200, { "Content-Type": "text/css; charset=utf-8" }))
    .get("/view", (c) => c.json(session.view(c.req.query())))
    .get("/phrases", (c) => c.json(session.phrases()))
    .get("/recipients", (c) => c.json(session.recipients(c.req.query("mistake") ?? "")))
    .post("/actions", limit, async (c) => {
      const { data, error } = requestSchema.safeParse(await c.req.json().catch(() => undefined));
      if (!data) return c.text(error.issues[0].message, 400);
      const did = session.act(data.marker, data.intent, data.id);
      return c.json({ did, view: session.view(c.req.query()) });
    })
    .post("/outputs", (c) => {
      session.outputs.follow(0);
      return c.json(session.view(c.req.query()));
    })
    .onError((error, c) =>
      error instanceof UserError
        ? c.text(error.message, 409)
        : c.text(`A fault in gradekit itself: ${error.message}`, 500),
    );
}
