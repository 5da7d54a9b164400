import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { UserError } from "../support/user-error.js";
import { reviewApp } from "./app.js";
import type { Desk } from "./desk.js";
import { LOOPBACK } from "./guard.js";

export interface Served {
  address: string;
  close(): void;
}

/** Port 0 is any that is free. */
export async function serve(desk: Desk, port: number): Promise<Served> {
  const token = randomBytes(24).toString("hex");
  const server = createServer(getRequestListener(reviewApp(desk, token).fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, LOOPBACK), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === "EADDRINUSE" ? "another program has it" : `the system answered ${code}`;
    throw new UserError(`Cannot use port ${port}: ${why}. Give --port another number, or leave it out.`);
  });
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    close: () => server.close().closeAllConnections(),
  };
}
