/** Linux's numbers and words, on every machine. */
const ERRORS: Record<string, [number, string]> = {
  EPERM: [-1, "operation not permitted"],
  ENOENT: [-2, "no such file or directory"],
  EBADF: [-9, "bad file descriptor"],
  EEXIST: [-17, "file already exists"],
  ENOTDIR: [-20, "not a directory"],
  EISDIR: [-21, "illegal operation on a directory"],
  EINVAL: [-22, "invalid argument"],
  EMFILE: [-24, "too many open files"],
  ENOSPC: [-28, "no space left on device"],
  ENAMETOOLONG: [-36, "name too long"],
  ENOTEMPTY: [-39, "directory not empty"],
};

export function refuse(code: string, syscall?: string): never {
  throw Object.assign(new Error(code), { code, failedIn: syscall });
}

/** An error as Node words it, with the paths as the program gave them. */
export function asInNode(error: Error, operation: string, args: unknown[]): Error {
  const { code: given = "", failedIn } = error as { code?: string; failedIn?: string };
  const code = Object.hasOwn(ERRORS, given) ? given : "EINVAL";
  const [errno, words] = ERRORS[code];
  const syscall = failedIn ?? operation.replace(/^(readFile|writeFile|truncate)$/, "open");
  const named = syscall === "read" ? [] : args.slice(0, /^(rename|copyfile)$/.test(operation) ? 2 : 1);
  const paths = named.filter((one) => typeof one === "string");
  const message = `${code}: ${words}, ${syscall} ${paths.map((path) => `'${path}'`).join(" -> ")}`.trimEnd();
  return Object.assign(new Error(message), { errno, code, syscall }, paths.length > 0 && { path: paths[0] });
}
