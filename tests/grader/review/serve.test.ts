import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../../grader/review/serve.js";
import { classFolder, markerAt, WORK } from "../../support/review.js";

const INTENT = { to: "comment", student: "ann", hash: WORK[0].result.hash, id: "c", text: "Good" };
const bodyOf = (intent = {}, marker = "Noor") => JSON.stringify({ marker, intent: { ...INTENT, ...intent } });

async function served() {
  const noor = markerAt(await classFolder());
  const { address, close } = await serve(noor.session, 0);
  onTestFinished(close);
  const { hostname, port, search } = new URL(address);
  const ask = (path, { query = search, headers, body } = {}) =>
    new Promise((resolve, reject) => {
      const options = { host: hostname, port, path: path + query, headers, method: body ? "POST" : "GET" };
      request(options, async (answer) =>
        resolve({ status: answer.statusCode, headers: answer.headers, text: await text(answer) }),
      )
        .on("error", reject)
        .end(body);
    });
  return { noor, ask, hostname, port, search };
}

test("nothing is given or saved without the token, for another host's name, or to another site's page", async () => {
  const { noor, ask, hostname, port, search } = await served();
  expect(hostname).toBe("127.0.0.1");
  const outsiders = [
    { query: "" },
    { query: search.replace(/.$/, "x") },
    { query: "?token=%C3%A9" },
    { headers: { host: `elsewhere.invalid:${port}` } },
    { headers: { origin: "https://elsewhere.invalid" } },
    { headers: { origin: "http://127.0.0.1:1" } },
    { headers: { origin: "null" } },
  ];
  for (const outsider of outsiders) {
    for (const path of ["/", "/page.js", "/view", "/phrases", "/recipients"])
      expect((await ask(path, outsider)).status).toBe(403);
    expect((await ask("/actions", { ...outsider, body: bodyOf() })).status).toBe(403);
  }
  expect(noor.of("ann").comments).toEqual([]);
  expect((await ask("/actions", { headers: { origin: `http://127.0.0.1:${port}` }, body: bodyOf() })).status).toBe(200);
  expect(noor.of("ann").comments).toHaveLength(1);
});

test("the page cannot be framed or cached, runs only its own script, and carries its library's licence", async () => {
  const { ask } = await served();
  expect((await ask("/")).headers).toMatchObject({
    "content-security-policy": expect.stringMatching(/default-src 'none'; script-src 'self';.*frame-ancestors 'none'/),
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
  });
  expect((await ask("/page.js")).text).toMatch(/^\/\* Includes preact\.[^*]*Permission is hereby granted/);
});

test.for([
  [bodyOf({ text: " \n" }), 400, "Write the comment."],
  [bodyOf({ text: "a".repeat(5001) }), 400, "Keep the comment to 5000 characters."],
  [bodyOf({ text: "a".repeat(2_000_000) }), 413, "too long"],
  [bodyOf({}, ""), 400, "Write your name."],
  [bodyOf({ to: "change", target: "total", change: { mark: 1.234, reason: "Why" } }), 400, "two decimals"],
  [bodyOf({ to: "change", target: "total", change: { mark: { by: null }, reason: "Why" } }), 400, "as a number"],
  [bodyOf({ student: "nobody" }), 409, "no longer in the class"],
  ["{", 400, "Invalid input"],
])("a bad request gets a sentence %#", async ([body, status, sentence]) => {
  const { ask } = await served();
  expect(await ask("/actions", { body })).toMatchObject({ status, text: expect.stringContaining(sentence) });
});

test("an action may come in chunks, as through a tunnel, and is then held to the same limit", async () => {
  const { noor, ask } = await served();
  const headers = { "transfer-encoding": "chunked" };
  expect((await ask("/actions", { headers, body: bodyOf() })).status).toBe(200);
  expect(noor.of("ann").comments).toHaveLength(1);
  expect((await ask("/actions", { headers, body: bodyOf({ text: "a".repeat(2_000_000) }) })).status).toBe(413);
});
