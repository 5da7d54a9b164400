// Provided: leave this file as it is. It starts your program.
import { run } from "./example.js";

run();
