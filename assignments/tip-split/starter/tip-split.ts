import { Scanner } from "./scanner.js";

// To read what is typed, begin with this line: const keyboard = new Scanner();
// Each keyboard.nextLine() then waits for a line to be typed, and gives it to you as text.
// Number("3") turns a text into a number, and console.log( ) shows something.

// TODO: replace the next line with your own code.
throw new Error("Not written yet");
