import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { UserError } from "../support/user-error.js";
import { reviewApp } from "./app.js";
import { LOOPBACK } from "./guard.js";
import type { ReviewSession } from "./session.js";

export interface Served {
  address: string;
  close(): void;
}

/** These are free for any program's use, and below those that systems hand out by themselves. */
const OWN_PORTS = { first: 20_000, count: 12_000 };
const MOST_TRIES = 5;

/**
 * A browser keeps what is not saved yet under the page's port. So a folder gets the same one in every run, if it can.
 * Port 0 is any that is free.
 */
function portsFor({ place }: ReviewSession): number[] {
  const start = Number.parseInt(place.slice(0, 8), 16);
  return [...Array.from({ length: MOST_TRIES }, (_, at) => OWN_PORTS.first + ((start + at) % OWN_PORTS.count)), 0];
}

async function listen(server: Server, [port, ...others]: number[]): Promise<unknown> {
  return once(server.listen(port, LOOPBACK), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    if (others.length > 0) return listen(server, others);
    const why = code === "EADDRINUSE" ? "another program has it" : `the system answered ${code}`;
    throw new UserError(`Cannot use port ${port}: ${why}. Give --port another number, or leave it out.`);
  });
}

export async function serve(session: ReviewSession, port?: number): Promise<Served> {
  const token = randomBytes(24).toString("hex");
  const server = createServer(getRequestListener(reviewApp(session, token).fetch));
  await listen(server, port === undefined ? portsFor(session) : [port]);
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    close: () => server.close().closeAllConnections(),
  };
}
