import { timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

export const LOOPBACK = "127.0.0.1";

/** The page runs its own script alone, talks only to this server, and cannot be put in a frame. */
export const pageHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    connectSrc: ["'self'"],
    imgSrc: ["data:"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

function isSame(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Lets in only whoever has the address. The token keeps out other people on this machine. The host's name keeps out a
 * site that has pointed its own name here, and the origin any other site's page. There is no cookie for a site to borrow.
 */
export function guard(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    const { host = "", origin } = context.env.incoming.headers;
    // Any port will do, since a tunnel to a remote machine may give the page another.
    const isOurs = [LOOPBACK, "localhost"].includes(host.replace(/:\d+$/, ""));
    context.header("Cache-Control", "no-store");
    if (!isOurs || (origin !== undefined && origin !== `http://${host}`)) {
      return context.text("Only the marking page itself may ask this server.", 403);
    }
    if (!isSame(context.req.query("token") ?? "", token)) {
      return context.text("Open the whole address that gradekit review printed. It is new each time.", 403);
    }
    return next();
  };
}
