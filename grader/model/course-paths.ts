/** Where an assignment's files are in its course. */
export interface CoursePaths {
  folder: string;
  definition: string;
  handout: string;
  acceptedFaults: string;
  /** The folder for starters that the teacher writes by hand. */
  handWritten: string;
  /** The name of the file that the specs import, in each of the next two folders. */
  mainFile: string;
  solutionFolder: string;
  starterFolder: string;
  /** The main file of the solution. */
  solution: string;
  specs: string;
  /** The edits that make the faulty versions for a student's own tests to catch. */
  faultyVersions: string;
}

/** Only a loaded assignment knows its `mainFile`, which may be JavaScript, or have the name that a part gives it. */
export function pathsOf(id: string, mainFile: string = `${id}.ts`): CoursePaths {
  return {
    folder: `assignments/${id}`,
    definition: `assignments/${id}/assignment.ts`,
    handout: `assignments/${id}/handout.md`,
    acceptedFaults: `assignments/${id}/accepted-faults.json`,
    handWritten: `assignments/${id}/starter`,
    mainFile,
    solutionFolder: `solution/${id}`,
    starterFolder: `starter/${id}`,
    solution: `solution/${id}/${mainFile}`,
    specs: `tests/${id}`,
    faultyVersions: `tests/${id}/faulty-versions.json`,
  };
}
