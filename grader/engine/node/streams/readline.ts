import type { Surroundings } from "../capability.js";
import { codedError } from "../coded-error.js";
import { withLacking } from "../lacking.js";
import { Emitter } from "./emitter.js";
import { Queue } from "./queue.js";
import type { LineReader, Readable, Want } from "./readable.js";

export interface InterfaceOptions {
  input: Readable;
  output?: { write(text: string): unknown } | null;
  prompt?: string;
}

type Answered = (answer: string) => unknown;

/** Node's `readline.Interface`, as it is where input and output are no terminal. */
export class Interface extends Emitter implements LineReader {
  readonly input: Readable;
  readonly output: InterfaceOptions["output"];
  readonly terminal = false;
  closed = false;
  /** The start of a line whose end has not come yet. */
  line = "";
  private promptText: string;
  private asked: { query: string; answered: Answered } | undefined;
  private lines: Queue<string> | undefined;

  constructor(around: Surroundings, { input, output, prompt = "> " }: InterfaceOptions) {
    super(around);
    withLacking(Interface.prototype, "Interface", around);
    if (!input?.lineReaders) throw new TypeError("createInterface needs an input, such as process.stdin");
    this.input = input;
    this.output = output;
    this.promptText = prompt;
    input.on("error", (error) => (this.lines && !this.isHeard("error") ? this.lines.end(error) : this.fail(error)));
    this.reopen();
  }

  get wants(): Want {
    if (this.asked) return "line";
    return this.isHeard("line") || this.lines?.isAwaited ? "more" : "end";
  }

  /** Makes it as it was when it was new, but for its listeners. */
  reopen(): void {
    this.closed = false;
    this.asked = undefined;
    this.input.lineReaders.add(this);
    this.input.resume();
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw codedError("ERR_USE_AFTER_CLOSE", "readline was closed");
    const answered = rest.find((one) => typeof one === "function") as Answered | undefined;
    // As in Node, a question that is asked while another waits for its answer is lost.
    if (answered) this.asked ??= { query, answered };
    this.show(this.asked?.query ?? query);
    return undefined;
  }

  prompt(): void {
    this.show(this.asked?.query ?? this.promptText);
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  getPrompt(): string {
    return this.promptText;
  }

  /** As in Node, the text counts as typed. */
  write(text: unknown): void {
    if (typeof text === "string") this.receive(text);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.input.lineReaders.delete(this);
    this.pause();
    this.lines?.end();
    this.emit("close");
  }

  receive(text: string): void {
    const lines = (this.line + text).split(/\r\n|\n|\r/);
    this.line = lines.pop() as string;
    for (const line of lines) this.receiveLine(line);
  }

  receiveEnd(): void {
    if (this.line !== "") this.receive("\n");
    this.close();
  }

  [Symbol.asyncIterator](): Queue<string> {
    this.lines ??= new Queue(() => this.input.wake());
    if (this.closed) this.lines.end();
    return this.lines;
  }

  private receiveLine(line: string): void {
    const { asked } = this;
    this.asked = undefined;
    if (asked) {
      this.around.unawaited(asked.answered(line));
    } else {
      this.lines?.push(line);
      this.emit("line", line);
    }
  }

  private show(text: string): void {
    if (!this.closed) this.resume();
    this.output?.write(`${text}`);
  }

  private fail(error: unknown): void {
    this.lines?.end(error);
    this.emit("error", error);
  }
}

function askForPromise(this: Interface, query: string): Promise<string> {
  return new Promise((resolve) => Interface.prototype.question.call(this, query, resolve));
}

Object.assign(Interface.prototype.question, { [Symbol.for("nodejs.util.promisify.custom")]: askForPromise });

/** The interface of `node:readline/promises`. */
export class PromisesInterface extends Interface {
  override question(query: string): Promise<string> {
    return askForPromise.call(this, query);
  }
}
