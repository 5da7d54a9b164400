import { Input, type Reader } from "../../../api/console/input.js";
import type { World } from "../capability.js";

export type InputService = Reader & Pick<World, "takeLine" | "isAtEnd">;

export function serveInput({ takeLine, isAtEnd }: World): InputService {
  const input = new Input(takeLine, isAtEnd);
  return {
    next: () => input.next(),
    nextLine: () => input.nextLine(),
    hasNext: () => input.hasNext(),
    hasNextLine: () => input.hasNextLine(),
    takeLine: () => takeLine(),
    isAtEnd: () => isAtEnd(),
  };
}
