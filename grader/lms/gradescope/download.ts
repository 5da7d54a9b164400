import type { Claim, Form } from "../../intake/download/form.js";
import { textIfAny } from "../../intake/download/glance.js";
import type { Entry } from "../../intake/tree/entry.js";
import { listed } from "../../support/text.js";
import type { Submitters } from "./metadata.js";

const METADATA = /^submission_metadata\.(?:ya?ml|csv)$/i;
const MAX_METADATA_BYTES = 100_000_000;

function isSubmission(entry: Entry): boolean {
  return entry.kind === "folder" && /^submission_\d+$/.test(entry.name);
}

async function readMetadata(entry: Entry): Promise<Submitters> {
  const { submittersInCsv, submittersInYaml } = await import("./metadata.js");
  const text = (await textIfAny(entry, MAX_METADATA_BYTES)) ?? "";
  return /\.csv$/i.test(entry.name) ? submittersInCsv(text) : submittersInYaml(text);
}

async function claims(entries: readonly Entry[]): Promise<Claim[]> {
  const metadata = await Promise.all(entries.filter(({ name }) => METADATA.test(name)).map(readMetadata));
  const submissions = entries.filter(isSubmission);
  // Gradescope's numbers are long. Without its metadata, `submission_1` and `submission_2` may be one student's attempts.
  if (metadata.length === 0 && submissions.every(({ name }) => /_\d\d?$/.test(name))) return [];
  return submissions.map((entry) => {
    const members = metadata.map((submitters) => submitters.get(entry.name)).find((names) => names?.length);
    const lms = members && members.length > 1 ? { members } : undefined;
    return { entry, id: entry.name, ownName: "", name: members && listed(members), lms };
  });
}

export const gradescope: Form = {
  platform: "gradescope",
  title: "Gradescope",
  matches: isSubmission,
  ownFiles: METADATA,
  claims,
};
