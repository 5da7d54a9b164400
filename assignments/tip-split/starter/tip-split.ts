import { Scanner } from "./scanner.js";

// Each keyboard.nextLine() waits for a line to be typed, and gives it to you as text.
// Number("3") turns a text into a number, and console.log( ) shows something.
const _keyboard = new Scanner();

// TODO: replace the next line with your own code.
throw new Error("Not written yet");
