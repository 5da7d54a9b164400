import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { GitHubApi } from "../../grader/targets/github/api.js";
import { fetchPullRequest } from "../../grader/targets/github/pull-request.js";
import { git } from "./git-repository.js";

export const TOKEN = "invented_token_0123456789";
export const REPOSITORY = "invented-class/invented-student";
export const TEACHER = { id: 11, login: "invented-teacher" };
export const STUDENT = { id: 22, login: "invented-student" };

export function refusal(status, message, headers = {}) {
  return { status, headers, body: { message, status: String(status) } };
}

function tree(github, sha, recursive) {
  const listing = git(github.folder, ["ls-tree", "-z", "--long", ...(recursive ? ["-r", "-t"] : []), sha]);
  const entries = [...listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)/g)].map(
    ([, mode, type, sha, size, path]) => ({
      ...{ path, mode, type, sha },
      ...(type === "blob" && { size: Number(size) }),
    }),
  );
  return { body: { sha, tree: entries.slice(0, github.treeLimit), truncated: entries.length > github.treeLimit } };
}

function commentPage(github, query) {
  const size = Math.min(100, Number(query.get("per_page") ?? 30));
  const page = Number(query.get("page") ?? 1);
  const last = Math.ceil(github.comments.length / size);
  const links = [
    ...(page > 1 ? [["prev", page - 1]] : []),
    ...(page < last
      ? [
          ["next", page + 1],
          ["last", last],
        ]
      : []),
  ];
  const address = `${github.url}/repositories/1/issues/1/comments?per_page=${size}`;
  const link = links.map(([relation, to]) => `<${address}&page=${to}>; rel="${relation}"`).join(", ");
  return { headers: link ? { link } : {}, body: github.comments.slice((page - 1) * size, page * size) };
}

function route(github, method, { pathname, searchParams }, body) {
  const [, name, path = ""] = pathname.match(/^\/(?:repos\/([^/]+\/[^/]+)|repositories\/1)\/(.*)$/) ?? [];
  if (name === github.formerName && name) {
    return refusal(method === "GET" ? 301 : 307, "Moved Permanently", {
      location: `${github.url}/repositories/1/${path}`,
    });
  }
  if (name && name !== REPOSITORY) return refusal(404, "Not Found");
  if (body?.body?.length > 65_536 || body?.description?.length > 140) return refusal(422, "Validation Failed");
  const id = path.split("/").at(-1);
  const comment = github.comments.find((comment) => String(comment.id) === id);
  const is = (start) => `${method} ${path}`.startsWith(start);
  if (is("GET pulls/") && id === "1") {
    return {
      body: { head: { sha: git(github.folder, ["rev-parse", "HEAD"]) }, base: { repo: { full_name: REPOSITORY } } },
    };
  }
  if (is("GET git/commits/")) return { body: { tree: { sha: git(github.folder, ["rev-parse", `${id}^{tree}`]) } } };
  if (is("GET git/trees/")) return tree(github, id, searchParams.has("recursive"));
  if (is("GET git/blobs/")) {
    const bytes = git(github.folder, ["cat-file", "blob", id], { encoding: "buffer", stripFinalNewline: false });
    return { body: { encoding: "base64", content: Buffer.from(bytes).toString("base64").replace(/.{60}/g, "$&\n") } };
  }
  if (is("GET issues/1/comments")) return commentPage(github, searchParams);
  if (is("POST issues/1/comments")) return { status: 201, body: github.addComment(TEACHER, body.body) };
  if (is("PATCH issues/comments/") && comment) return { body: Object.assign(comment, body) };
  if (is("POST statuses/")) {
    github.statuses.push({ commit: id, ...body });
    return { status: 201, body: { ...body, creator: TEACHER } };
  }
  return refusal(404, "Not Found");
}

/**
 * GitHub's REST API on loopback, serving the git repository in `folder`, whose HEAD is pull request 1.
 * `fail(pattern, answer)` answers the next matching requests otherwise; with `afterwards` they take effect first.
 */
export async function fakeGitHub(folder) {
  const faults = [];
  const github = {
    ...{
      folder,
      url: "",
      formerName: undefined,
      treeLimit: 100_000,
      requests: [],
      comments: [],
      statuses: [],
      waits: [],
    },
    fail: (pattern, answer, { times = 1, afterwards = false } = {}) =>
      faults.push({ pattern, answer, times, afterwards }),
    addComment(user, body) {
      const id = (github.comments.at(-1)?.id ?? 1000) + 1;
      github.comments.push({ id, user, body, html_url: `${github.url}/pull/1#issuecomment-${id}` });
      return github.comments.at(-1);
    },
    /** A client that notes its waits rather than sit through them. */
    api: (token = TOKEN) =>
      new GitHubApi({ url: github.url, token }, async (seconds) => void github.waits.push(seconds)),
    pullRequest: () => fetchPullRequest(github.api(), { repository: REPOSITORY, number: 1 }),
  };
  function answerTo({ method, url, headers }, body) {
    github.requests.push(`${method} ${url}`);
    if (headers.authorization !== `Bearer ${TOKEN}`) return refusal(401, "Bad credentials");
    const fault = faults.find(({ pattern, times }) => times > 0 && pattern.test(`${method} ${url}`));
    const usual =
      (!fault || fault.afterwards) && route(github, method, new URL(url, github.url), body && JSON.parse(body));
    if (fault) fault.times--;
    return fault?.answer ?? usual;
  }
  const server = createServer(async (request, response) => {
    const answer = answerTo(request, await text(request));
    if (answer === "hang up") return request.socket.destroy();
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(answer.text ?? JSON.stringify(answer.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  github.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return github;
}
