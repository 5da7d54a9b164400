/** The classes of errors that both the sandbox and its host have, so that either can make one by its name. */
export const ERROR_CLASSES: Record<string, ErrorConstructor> = {
  Error,
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
  EvalError,
  URIError,
};

/** One of Node's errors, which a program can tell by its code. */
export function codedError(code: string, message: string, Class: ErrorConstructor = Error): Error {
  return Object.assign(new Class(message), { code });
}

/** For a port that refuses wrong arguments with Node's codes, but not with the `TypeError` that Node throws. */
export function withTypeErrors(member: unknown): unknown {
  if (typeof member !== "function") return member;
  return (...values: unknown[]) => {
    try {
      return member(...values);
    } catch (error) {
      const { name, code = name, message } = Object(error);
      throw /^ERR_/.test(code) ? codedError(code, message, TypeError) : error;
    }
  };
}
