/**
 * At the top of a spec, this lets each test find the student's code as the tests before it left it. It takes the module
 * that `import * as` gives.
 */
export function inOrder(studentsCode: object): void {
  // The grader runs a file's tests in order once it has seen the code used outside them. Neither of these runs any of it.
  for (const exported of Object.values(studentsCode))
    if (typeof exported === "function") void ((undefined as unknown) instanceof exported);
}
