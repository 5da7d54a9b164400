import { BORROWED, type Borrowed } from "../basics/borrowed.host.js";
import { BASICS_TYPES } from "../basics/types.host.js";
import { WORKING_FOLDER } from "../disk.js";
import { withLacking } from "../lacking.js";
import { moduleOf } from "../module-of.js";
import type { Capability } from "./capability.js";
import { addMembers, lazily } from "./lazily.js";

type Made = Record<string, Record<string, object>>;

/** Node's modules for bytes, paths, addresses, events, assertions and chance, and the globals that go with them. */
export const basicsCapability: Capability<Borrowed> = {
  types: BASICS_TYPES,
  isSandboxOnly: true,

  serve: () => BORROWED,

  supply(host, around) {
    const { library } = around;
    const made = lazily({
      buffer() {
        const { Buffer, TextEncoder } = library("buffer");
        withLacking(Buffer.prototype, "Buffer.prototype", around);
        withLacking(TextEncoder.prototype, "TextEncoder", around);
        return { Buffer: withLacking(Buffer, "Buffer", around), TextEncoder };
      },
      assert: () => library("assert").createAssert(host),
      crypto: () => library("crypto").createCrypto(host),
      path: () => library("paths").createPath(host),
      url: () => library("url").createUrl(host),
    }) as Made;
    const coders = lazily({
      TextEncoder: () => made.buffer.TextEncoder,
      TextDecoder: () => library("buffer").createTextDecoder(host),
    });
    const base64 = { btoa: (text: unknown) => host.btoa(`${text}`), atob: (text: unknown) => host.atob(`${text}`) };
    const members: Record<string, () => object> = {
      assert: () => made.assert.loose,
      "assert/strict": () => made.assert.strict,
      buffer: () => ({ Buffer: made.buffer.Buffer, ...base64 }),
      crypto: () => made.crypto.node,
      os: () => ({ EOL: "\n", platform: () => "linux", homedir: () => WORKING_FOLDER, tmpdir: () => "/tmp" }),
      path: () => made.path.posix,
      "path/posix": () => made.path.posix,
      "path/win32": () => made.path.win32,
      stream: () => library("events").stream,
      "stream/consumers": () => library("events").streamConsumers,
      "stream/promises": () => library("events").streamPromises,
      url: () => made.url,
      util: () => addMembers(library("util").createUtil(host), coders),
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
  },
};
