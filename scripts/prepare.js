// npm runs this after an install and before it packs, but also each time that npx runs the kit in a clone.
import { isBuilt } from "./build-stamp.js";

if (!isBuilt()) await import("./build.js");
