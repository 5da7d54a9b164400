import * as port from "path-unified";
import { withTypeErrors } from "../coded-error.js";

export const [posix, win32] = [port.posix, port.win32].map((flavour) =>
  Object.fromEntries(Object.entries(flavour).map(([name, member]) => [name, withTypeErrors(member)])),
) as (typeof port.posix)[];

for (const flavour of [posix, win32]) Object.assign(flavour, { posix, win32 });
