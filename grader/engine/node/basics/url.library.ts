import { URL as Port, URLSearchParams } from "whatwg-url-minimum";
import { codedError } from "../coded-error.js";
import { CUSTOM_INSPECT } from "../likeness/protocol.js";
import { replaceMethods } from "../members.js";

type Inspect = (value: unknown) => string;

const SHOWN = "href origin protocol username password host hostname port pathname search searchParams hash".split(" ");

replaceMethods(Port.prototype, {
  [CUSTOM_INSPECT](this: Port, _depth: number, _options: object, inspect: Inspect): string {
    return `URL ${inspect(Object.fromEntries(SHOWN.map((name) => [name, Reflect.get(this, name)])))}`;
  },
});
replaceMethods(URLSearchParams.prototype, {
  [CUSTOM_INSPECT](this: URLSearchParams, _depth: number, _options: object, inspect: Inspect): string {
    const pairs = [...this].map((pair) => pair.map((text) => inspect(text)).join(" => "));
    return `URLSearchParams {${pairs.length > 0 ? ` ${pairs.join(", ")} ` : ""}}`;
  },
});
// The port's only throw. Without them, the sandbox owns up to lacking them.
for (const name of ["createObjectURL", "revokeObjectURL"]) Reflect.deleteProperty(Port, name);
// Bundling has shortened their names.
for (const [value, Class] of Object.entries({ URL: Port, URLSearchParams }))
  Object.defineProperty(Class, "name", { value });

/** The port's class, with Node's error. */
const URL = new Proxy(Port, {
  construct(target, values, subclass) {
    try {
      return Reflect.construct(target, values, subclass);
    } catch (error) {
      throw /^Invalid.* URL/.test(Object(error).message)
        ? codedError("ERR_INVALID_URL", "Invalid URL", TypeError)
        : error;
    }
  },
});

Port.prototype.constructor = URL;

/** `node:url`. `resolve` makes a path absolute. */
export function createUrl(resolve: (path: string) => string): Record<string, unknown> {
  return {
    URL,
    URLSearchParams,
    fileURLToPath: (address: unknown): string => decodeURIComponent(new URL(`${address}`).pathname),
    pathToFileURL: (file: string): Port =>
      new URL(`file://${encodeURI(resolve(file)).replace(/[?#]/g, encodeURIComponent)}`),
  };
}
