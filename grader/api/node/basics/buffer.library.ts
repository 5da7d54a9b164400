import { Buffer } from "node:buffer";

export { Buffer };

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text: string = ""): Uint8Array {
    return new Uint8Array(Buffer.from(`${text}`));
  }
}

export class TextDecoder {
  constructor(readonly encoding: string = "utf-8") {}

  decode(bytes: Uint8Array = new Uint8Array()): string {
    const text = Buffer.from(bytes).toString(this.encoding as BufferEncoding);
    return text.replace(/^\ufeff/, "");
  }
}
