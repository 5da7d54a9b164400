import { setTimeout } from "node:timers/promises";
import { clip, count, oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { Connection } from "./connection.js";
import { rateLimitWait } from "./rate-limit.js";

const MOST_ATTEMPTS = 4;
const LONGEST_WAIT_SECONDS = 300;
const TIMEOUT_MS = 30_000;

export interface ApiRequest {
  /** What it is for, to follow "Could not": "read the pull request". */
  purpose: string;
  /** The permission that it takes, in the words of the page that makes a fine-grained token. */
  needs: string;
  path: string;
  method?: "POST" | "PATCH";
  body?: object;
  /** Sending it twice would do it twice, so it is not sent again when it may have arrived. */
  once?: boolean;
}

export class GitHubError extends UserError {
  /** `status` is absent when no whole answer came. */
  constructor(
    message: string,
    readonly status: number | undefined,
  ) {
    super(message);
  }
}

type Answer = { data: unknown; headers: Headers };
type Refusal = { message: string; response?: Response };

/** Whether the request may have been carried out, although it was not confirmed. */
export function isInDoubt(status: number | undefined): boolean {
  return status === undefined || status >= 500;
}

/** No permission helps a fine-grained token there: it reaches only its maker's repositories, or one organisation's. */
const IF_A_STUDENT_OWNS_IT =
  'A repository that a student owns takes a classic token with the "repo" scope, made by a collaborator on it. See docs/platforms.md.';

function adviceFor(status: number | undefined, { needs }: ApiRequest): string {
  if (status === 401) return "The token is wrong or has expired.";
  const access = `A fine-grained token needs "${needs}" on that repository. ${IF_A_STUDENT_OWNS_IT}`;
  if (status === 403) return access;
  if (status === 404) return `Check the name and the number, and the token. ${access}`;
  return isInDoubt(status) ? "Try again later." : "";
}

function messageIn(body: string): string | undefined {
  try {
    const { message, errors } = JSON.parse(body);
    return [message, errors?.[0]?.message].filter((text) => typeof text === "string").join(": ") || undefined;
  } catch {
    return undefined;
  }
}

function announceAndWait(seconds: number): Promise<void> {
  process.stderr.write(`GitHub is busy. Trying again in ${count(seconds, "second")}.\n`);
  return setTimeout(seconds * 1000);
}

/** GitHub's REST API. It waits out short rate limits and passing faults; any other refusal is a `GitHubError`. */
export class GitHubApi {
  readonly #connection: Connection;
  readonly #wait: (seconds: number) => Promise<void>;

  constructor(connection: Connection, wait: (seconds: number) => Promise<void> = announceAndWait) {
    this.#connection = connection;
    this.#wait = wait;
  }

  async call<Data>(request: ApiRequest): Promise<Data> {
    return (await this.#send(this.#connection.url + request.path, request)).data as Data;
  }

  /** Each item of a list, fetching a page only when it is reached. */
  async *items<Item>(request: ApiRequest): AsyncGenerator<Item> {
    let url: string | undefined = `${this.#connection.url}${request.path}?per_page=100`;
    while (url) {
      if (!url.startsWith(`${this.#connection.url}/`)) {
        throw this.#error(request, "the next page is on another server, and the token is not sent there.");
      }
      const { data, headers }: Answer = await this.#send(url, request);
      yield* data as Item[];
      url = headers.get("link")?.match(/<([^>]+)>;\s*rel="next"/)?.[1];
    }
  }

  async #send(url: string, request: ApiRequest): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#attempt(url, request);
      if ("data" in outcome) return outcome;
      await this.#wait(this.#pauseAfter(outcome, request, attempt));
    }
  }

  /** The seconds until the next attempt. It throws when there is to be none. */
  #pauseAfter({ message, response }: Refusal, request: ApiRequest, attempt: number): number {
    const status = response?.status;
    const limited = response && rateLimitWait(response, message, attempt);
    if (limited !== undefined) {
      if (attempt < MOST_ATTEMPTS && limited <= LONGEST_WAIT_SECONDS) return limited;
      const minutes = count(Math.max(1, Math.ceil(limited / 60)), "minute");
      throw this.#error(request, `the token has reached GitHub's rate limit. Try again in ${minutes}.`, status);
    }
    if (isInDoubt(status) && !request.once && attempt < MOST_ATTEMPTS) return 2 ** (attempt - 1);
    const what = status ? `GitHub answered ${status}` : `no usable answer came from ${this.#connection.url}`;
    const detail = clip(this.#withoutToken(message), 200);
    throw this.#error(request, `${what} (${detail}). ${adviceFor(status, request)}`, status);
  }

  async #attempt(url: string, { method, body }: ApiRequest): Promise<Answer | Refusal> {
    const headers = {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${this.#connection.token}`,
      "user-agent": "gradekit",
      "x-github-api-version": "2022-11-28",
      ...(body && { "content-type": "application/json" }),
    };
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
      const text = await response.text();
      if (!response.ok) return { message: messageIn(text) ?? response.statusText, response };
      return { data: JSON.parse(text), headers: response.headers };
    } catch (error) {
      const { cause, message } = error as Error & { cause?: Error };
      return { message: error instanceof SyntaxError ? "it was not JSON" : cause?.message || message };
    }
  }

  #withoutToken(text: string): string {
    return text.replaceAll(this.#connection.token, "***");
  }

  #error({ purpose }: ApiRequest, explanation: string, status?: number): GitHubError {
    return new GitHubError(oneLine(`Could not ${purpose}: ${explanation}`).trim(), status);
  }
}
