/** What `gradekit similar` found. It is evidence for the teacher alone, and holds no verdict. */
export interface Similarities {
  assignment: string;
  title: string;
  /** How many submissions were compared, and how many of those are from earlier terms. */
  compared: number;
  earlier: number;
  /** Half of the class has no closer match than this. */
  typicalClosest: number;
  /** The most alike first. */
  pairs: AlikePair[];
  notCompared: { id: string; reason: string }[];
  notices: string[];
}

export interface AlikePair {
  /** The first is in this class. An id from an earlier term begins with that term's folder: `autumn/ann`. */
  ids: [string, string];
  /** From 0 to 1: how much of their code is shared, where code counts by how rare it is. */
  similarity: number;
  /** The files are the same, unless in their spacing. Such pairs come first. */
  isSame: boolean;
  /** The closest that either of the two comes to anybody else. */
  nextClosest: number;
  coincidences: Coincidence[];
  /** What may explain the likeness, each a whole sentence. */
  remarks: string[];
}

/** Something rare that both of a pair have, besides the shape of their code. */
export interface Coincidence {
  kind: "mistake" | "comment" | "text" | "spelling";
  text: string;
  /** How many submissions have it, these two included. */
  sharedBy: number;
}

/** Some lines of one student's file. */
export interface Stretch {
  file: string;
  firstLine: number;
  lastLine: number;
  /** The lines that the other has too, and that count towards the similarity. */
  matching: number[];
}

/** One of a pair, as the page shows them. */
export interface Author {
  id: string;
  name?: string;
  files: Record<string, string>;
  /** Their feedback page, relative to the output folder. Absent for an earlier term. */
  page?: string;
}

export interface SideBySide {
  authors: [Author, Author];
  /** The most telling first. */
  stretches: [Stretch, Stretch][];
}
