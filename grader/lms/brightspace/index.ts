import type { Lms } from "../lms.js";
import { identify } from "./download.js";
import { matcher } from "./match.js";
import { rosterFormat } from "./roster.js";

export const brightspace: Lms = {
  platform: "brightspace",
  title: "Brightspace",
  downloadName: "a Brightspace download",
  ownFiles: /^index\.html?$/i,
  identify,
  rosterFormat,
  matcher,
  menus: { roster: "Brightspace's Grades > Export", upload: "Brightspace's Grades > Import" },
};
