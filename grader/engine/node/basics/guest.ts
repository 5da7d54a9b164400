import type { Supplied, Surroundings } from "../capability.js";
import { WORKING_FOLDER } from "../files/protocol.js";
import { moduleOf, refuseOptions, withLacking } from "../lacking.js";
import { addMembers, lazily } from "../members.js";
import type { Borrowed } from "./host.js";

interface Libraries {
  assert: typeof import("./assert.library.js");
  buffer: typeof import("./buffer.library.js");
  crypto: typeof import("./crypto.library.js");
  events: typeof import("./events.library.js");
  "parse-args": typeof import("./parse-args.library.js");
  paths: typeof import("./paths.library.js");
  url: typeof import("./url.library.js");
  util: typeof import("./util.library.js");
}

type Made = Record<string, Record<string, object>>;

/** Node's modules for bytes, paths, addresses, events, assertions and chance, and the globals that go with them. */
export function supplyBasics(host: Borrowed, around: Surroundings): Supplied {
  const library = <Name extends keyof Libraries>(name: Name): Libraries[Name] => around.library(name);
  const made = lazily({
    buffer() {
      const { Buffer, TextEncoder } = library("buffer");
      withLacking(Buffer.prototype, "Buffer.prototype", around);
      withLacking(TextEncoder.prototype, "TextEncoder", around);
      return { Buffer: withLacking(Buffer, "Buffer", around), TextEncoder };
    },
    assert: () => library("assert").createAssert(host),
    crypto: () => library("crypto").createCrypto(host, around),
    url: () => library("url").createUrl((path) => library("paths").posix.resolve(path)),
  }) as Made;
  const coders = lazily({
    TextEncoder: () => made.buffer.TextEncoder,
    TextDecoder: () => library("buffer").createTextDecoder(host, around),
  });
  const base64 = { btoa: (text: unknown) => host.btoa(`${text}`), atob: (text: unknown) => host.atob(`${text}`) };
  const parseArgs = (config?: object): object => {
    refuseOptions(config, "util.parseArgs", "allowNegative", around);
    return library("parse-args").parseArgs(config);
  };
  const members: Record<string, () => object> = {
    assert: () => made.assert.loose,
    "assert/strict": () => made.assert.strict,
    buffer: () => ({ Buffer: made.buffer.Buffer, ...base64 }),
    crypto: () => made.crypto.node,
    os: () => ({ EOL: "\n", platform: () => "linux", homedir: () => WORKING_FOLDER, tmpdir: () => "/tmp" }),
    path: () => library("paths").posix,
    "path/posix": () => library("paths").posix,
    "path/win32": () => library("paths").win32,
    stream: () => library("events").stream,
    "stream/consumers": () => library("events").streamConsumers,
    "stream/promises": () => library("events").streamPromises,
    url: () => made.url,
    util: () => addMembers({ ...library("util").createUtil(host), parseArgs }, coders),
  };
  const modules = Object.entries(members).map(([name, make]) => [name, () => moduleOf(name, make(), around)]);
  const globals = lazily({
    Buffer: () => made.buffer.Buffer,
    URL: () => withLacking(made.url.URL, "URL", around),
    URLSearchParams: () => made.url.URLSearchParams,
    crypto: () => withLacking(made.crypto.web, "webcrypto", around),
  });
  return {
    globals: Object.assign(addMembers(globals, coders), base64),
    modules: lazily({
      ...Object.fromEntries(modules),
      events: () => withLacking(library("events").events, "events", around),
    }),
  };
}
