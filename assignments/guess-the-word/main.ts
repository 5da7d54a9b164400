// Provided: leave this file as it is. It starts your game, with the integer you choose or else a random one.
import { play } from "./guess-the-word.js";

const chosen = process.argv[2];
play(chosen === undefined ? Math.floor(Math.random() * 1000) : Number(chosen));
