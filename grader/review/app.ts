import { readFileSync } from "node:fs";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { builtFile } from "../support/kit.js";
import { UserError } from "../support/user-error.js";
import type { Desk } from "./desk.js";
import { guard, pageHeaders } from "./guard.js";
import { requestSchema } from "./intent.js";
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
export function reviewApp(desk: Desk, token: string): Hono<{ Bindings: HttpBindings }> {
  const script = readFileSync(builtFile("review/page.bundle.js"), "utf8");
  const limit = bodyLimit({ maxSize: MOST_BYTES, onError: (c) => c.text("That is too long to save.", 413) });
  return new Hono<{ Bindings: HttpBindings }>()
    .use(pageHeaders, guard(token))
    .get("/", (c) => c.html(shell(token, desk.place)))
    .get("/page.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript; charset=utf-8" }))
    .get("/page.css", (c) => c.body(REVIEW_STYLES, 200, { "Content-Type": "text/css; charset=utf-8" }))
    .get("/view", (c) => c.json(desk.view(c.req.query())))
    .get("/phrases", (c) => c.json(desk.phrases()))
    .get("/recipients", (c) => c.json(desk.recipients(c.req.query("mistake") ?? "")))
    .post("/actions", limit, async (c) => {
      const { data, error } = requestSchema.safeParse(await c.req.json().catch(() => undefined));
      if (!data) return c.text(error.issues[0].message, 400);
      const did = desk.act(data.marker, data.intent, data.id);
      return c.json({ did, view: desk.view(c.req.query()) });
    })
    .post("/outputs", (c) => {
      desk.outputs.follow(0);
      return c.json(desk.view(c.req.query()));
    })
    .onError((error, c) =>
      error instanceof UserError
        ? c.text(error.message, 409)
        : c.text(`A fault in gradekit itself: ${error.message}`, 500),
    );
}
