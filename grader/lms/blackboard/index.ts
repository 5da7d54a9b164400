import type { Lms } from "../lms.js";
import { identify } from "./download.js";
import { rosterFormat } from "./roster.js";

export const blackboard: Lms = {
  platform: "blackboard",
  title: "Blackboard",
  downloadName: "a Blackboard download",
  identify,
  rosterFormat,
  menus: { roster: "Blackboard's Work Offline > Download", upload: "Blackboard's Work Offline > Upload" },
};
