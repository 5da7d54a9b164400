import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../support/user-error.js";
import { realPath } from "../output/check-folder.js";
import { POLICY } from "../output/names.js";
import { areAlike, isUnedited, readTeachersFile, type TeachersFile } from "../output/teachers-file.js";

/** The policy of this run. Like the overrides, it ends up in the output folder, which is where the next run looks. */
export interface ChosenPolicy {
  file?: TeachersFile;
  needsCopying: boolean;
  notices: string[];
}

/** `named` is the path after `--policy`. What shards have `carried` counts only where there is no other. */
export function choosePolicy(folder: string, named?: string, carried?: TeachersFile): ChosenPolicy {
  const path = join(folder, POLICY);
  const own = existsSync(path) ? readTeachersFile(path, "policy") : undefined;
  if (named === undefined || realPath(named) === realPath(path)) {
    const differs = own && carried && !areAlike(own, carried);
    const notice = `${path} was used. The shards were graded with another policy, which counts only if you delete it.`;
    return { file: own ?? carried, needsCopying: !own && !!carried, notices: differs ? [notice] : [] };
  }
  const file = readTeachersFile(named, "policy");
  const [isSame, isCopy] = [own && areAlike(own, file), own && isUnedited(folder, POLICY)];
  if (own && !isSame && !isCopy)
    throw new UserError(
      `${path} has changes of yours that ${named} lacks. Make the two agree, delete it, or leave out --policy.`,
    );
  const notices = isSame ? [] : [`${named} was copied to ${path}. A later run without --policy reads that copy.`];
  return { file, needsCopying: !(isSame && isCopy), notices };
}
