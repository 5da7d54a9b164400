import { z } from "zod";
import { lmsOf } from "../../lms/list.js";
import type { Platform, StudentWork } from "../../model/class-download.js";
import { hashOf } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import type { Person } from "../overrides/students.js";

const texts = z.array(z.string());

/** All that tells who a student is. It is stored with each decision about them, because their id may not last. */
export const identitySchema = z.object({
  id: z.string(),
  formerIds: texts.optional(),
  /** The LMS's numbers for their files. */
  uploads: texts.optional(),
  /** By kind, such as `email` or an LMS's name: one value for each person behind the work. */
  people: z.record(z.string(), texts).optional(),
  isMember: z.boolean().optional(),
  /** A name, and work that nobody else has, suggest who somebody is. They prove nothing. */
  names: texts.optional(),
  hasNamesake: z.boolean().optional(),
  hash: z.string().optional(),
});

export type Identity = z.infer<typeof identitySchema>;

/** By id. */
export type Identities = ReadonlyMap<string, Identity>;

export function identitiesOf(
  people: readonly Person[],
  work: readonly StudentWork[],
  platform: Platform,
  rosterPlatform?: string,
): Identities {
  const lms = lmsOf(platform);
  const works = new Map(
    work.map((one) => [one.student.id, { ...one, hash: one.submission && hashOf(one.submission) }]),
  );
  const byHash = groupBy([...works.values()], ({ hash }) => hash);
  const byName = groupBy(work, ({ student }) => student.name);
  const nameable = people.filter(({ obstacle }) => !obstacle);
  return new Map(
    [...groupBy(nameable, ({ id }) => id)].map(([id, all]): [string, Identity] => {
      const [{ rows = [], memberOf }] = all;
      const { student, evidence, hash } = works.get(id) ?? {};
      const names = [...new Set(all.flatMap(({ name }) => name || []))];
      const identity = {
        id,
        formerIds: student?.formerIds,
        uploads: evidence?.uploads,
        people: {
          ...evidence?.people,
          ...(student && lms && !lms.numbersEachSubmission && { [platform]: [id] }),
          ...(rows.length > 0 && { [`${rosterPlatform} roster`]: rows }),
        },
        isMember: memberOf === undefined ? undefined : true,
        names: names.length > 0 ? names : undefined,
        hasNamesake: (!!student?.name && byName.get(student.name)?.length !== 1) || undefined,
        hash: byHash.get(hash)?.length === 1 ? hash : undefined,
      };
      return [id, identity];
    }),
  );
}

export function describeIdentity({ id, names }: Identity): string {
  const name = names?.at(-1);
  return name && name !== id ? `${name} (${id})` : id;
}
