// @ts-expect-error The port has no declarations.
import { parseArgs as port } from "@pkgjs/parseargs";
import { withTypeErrors } from "../coded-error.js";

export const parseArgs = withTypeErrors((config?: { args?: string[] }) =>
  port({ ...config, args: config?.args ?? process.argv.slice(2) }),
) as (config?: object) => object;
