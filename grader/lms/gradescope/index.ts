import type { SubmittedItem } from "../../intake/download/format.js";
import { type TreeNode, textIfAny } from "../../intake/tree/node.js";
import type { Evidence, Student } from "../../model/class-download.js";
import { listed } from "../../support/text.js";
import type { Lms } from "../lms.js";
import { byOwnId, hasOnlyAnId, type Match, onlyOne } from "../roster/match.js";
import type { PeopleIndex } from "../roster/people-index.js";
import type { Listing, Submitter } from "./metadata.js";

const METADATA = /^submission_metadata\.(?:ya?ml|csv)$/i;
const MAX_METADATA_BYTES = 100_000_000;

async function readMetadata(node: TreeNode): Promise<Map<string, Listing>> {
  const { listingsInCsv, listingsInYaml } = await import("./metadata.js");
  const text = (await textIfAny(node, MAX_METADATA_BYTES)) ?? "";
  return /\.csv$/i.test(node.name) ? listingsInCsv(text) : listingsInYaml(text);
}

/** Each new submission has a new number, so only these tell that it is the same student's. */
function evidenceOf(submitters: readonly Submitter[]): Evidence | undefined {
  const kinds = (["email", "sid"] as const).filter(
    (kind) => submitters.length > 0 && submitters.every((one) => one[kind]),
  );
  const values = kinds.map((kind) => [kind, submitters.map((one) => `${one[kind]}`.trim().toLowerCase())]);
  return kinds.length > 0 ? { people: Object.fromEntries(values) } : undefined;
}

function itemOf(node: TreeNode, listings: readonly Listing[]): SubmittedItem {
  const submitters = listings.find((listing) => listing.submitters.length > 0)?.submitters ?? [];
  const members = submitters.map(({ name }) => name);
  const history = listings.flatMap((listing) => listing.history);
  return {
    node,
    id: node.name,
    formerIds: history.flatMap(({ id }) => (id ? `submission_${id}` : [])),
    ownName: "",
    name: listed(members) || undefined,
    time: listings.find(({ time }) => time)?.time,
    lms: members.length > 1 ? { members } : undefined,
    evidence: evidenceOf(submitters),
    listedAttempts: history.map(({ time }) => ({ late: false, ...(time && { handedIn: time }) })),
  };
}

async function identify(nodes: readonly TreeNode[]): Promise<SubmittedItem[]> {
  const submissions = nodes.filter(({ kind, name }) => kind === "folder" && /^submission_\d+$/.test(name));
  if (submissions.length === 0) return [];
  const metadata = await Promise.all(nodes.filter(({ name }) => METADATA.test(name)).map(readMetadata));
  // Gradescope's numbers are long. Without its metadata, `submission_1` and `submission_2` may be one student's attempts.
  if (metadata.length === 0 && submissions.every(({ name }) => /_\d\d?$/.test(name))) return [];
  return submissions.map((node) =>
    itemOf(
      node,
      metadata.flatMap((listings) => listings.get(node.name) ?? []),
    ),
  );
}

/** An export shares no id with any roster, so its submitters are found by name. */
function byNames({ name = "", lms }: Student, index: PeopleIndex): Match {
  const matches = (lms?.members ?? [name]).map((member) => onlyOne(index.byName(member), `the name ${member}`, false));
  return matches.find(({ reason }) => reason) ?? { people: matches.flatMap(({ people }) => people), isFirm: false };
}

export const gradescope: Lms = {
  platform: "gradescope",
  title: "Gradescope",
  downloadName: "a Gradescope export",
  ownFiles: METADATA,
  numbersEachSubmission: true,
  timesAreIn: "the export's submission_metadata.yml",
  identify,
  matcher: (index) => (student) => (hasOnlyAnId(student) ? byOwnId(student, index) : byNames(student, index)),
};
