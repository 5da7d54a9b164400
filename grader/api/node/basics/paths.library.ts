import path from "node:path";

/** Of `URL` there is only what leads to a file, as in `new URL("story.txt", import.meta.url)`. */
export class URL {
  readonly protocol = "file:";
  readonly pathname: string;

  constructor(address: unknown, base?: unknown) {
    const [text, from] = [`${address}`, `${base ?? address}`];
    if (!from.startsWith("file://") || /^(?!file:)\w+:/.test(text))
      throw new TypeError("The checks have URL only for the addresses of files");
    const folder = from.slice("file://".length).replace(/[^/]*$/, "");
    const whole = path.resolve(folder, text.replace(/^file:\/\//, ""));
    this.pathname = /(^|\/)\.{0,2}$/.test(text) ? path.join(whole, "/") : whole;
  }

  get href(): string {
    return `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }
}

export const url = {
  URL,
  fileURLToPath: (address: unknown): string => decodeURIComponent(new URL(address).pathname),
  pathToFileURL: (file: string): URL => new URL(`file://${encodeURI(path.resolve(file))}`),
};

export { path };
