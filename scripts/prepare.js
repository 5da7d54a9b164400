// npm runs this after an install and before it packs, but also for each `npx gradekit` in a clone.
import { isBuilt } from "./build-stamp.js";

if (!isBuilt()) await import("./build.js");
