import { UserError } from "../../support/user-error.js";

export interface Connection {
  /** The root of the REST API, without a closing slash. */
  url: string;
  token: string;
}

const TOKEN_VARIABLES = ["GITHUB_TOKEN", "GH_TOKEN"];
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

function apiUrl(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.includes(url.hostname))) {
    return `${url.origin}${url.pathname}`.replace(/\/+$/, "");
  }
  throw new UserError("GITHUB_API_URL must be an https address, since the token is sent to it.");
}

/** Removes the token from `environment` as it reads it, so that no child process inherits it. */
export function takeConnection(environment: NodeJS.ProcessEnv): Connection {
  const token = TOKEN_VARIABLES.map((name) => environment[name]?.trim()).find(Boolean);
  for (const name of TOKEN_VARIABLES) delete environment[name];
  if (!token) {
    throw new UserError(
      "There is no token: set GITHUB_TOKEN (in the workflow, the secret MARKING_TOKEN). See docs/platforms.md.",
    );
  }
  // fetch would refuse such a header with a message that quotes it.
  if (!/^[!-~]+$/.test(token)) {
    throw new UserError(
      "The GitHub token holds a blank, a line break or another character that no token has. Copy it again.",
    );
  }
  return { url: apiUrl(environment.GITHUB_API_URL || "https://api.github.com"), token };
}
