import fc from "fast-check";

const PIECES = [
  ...["::error::x", "::", "##[error]x", "##[", "#", "[", "::stop-commands::x", "%0A", "%", ",", ":", "\\", '"'],
  ...["\n", "\r", "\r\n", " ", "\t", "\u001b[31m", "\0", "\u2028", "\ud83d", "\uffff"],
  ...["```", "````", "`", "~~~", "@mention", "<img src=x>", "]]>", "&", "|", "# heading", "word"],
];

/** Text made of everything that means something to a runner, to Markdown or to XML. */
export const awkwardText = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));

function unescaped(text) {
  return text.replace(/%(0D|0A|3A|2C|25)/g, (code) => decodeURIComponent(code));
}

/** The commands in a log that GitHub's runner would obey, in its new syntax or its old one. */
export function commandsIn(log) {
  const commands = [];
  let resumeAt: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match = line.match(/^\s*::([^\s:]+)(?: (.*?))?::(.*)$/s) ?? line.match(/##\[([^\s\]]+)(?: (.*?))?\](.*)$/s);
    if (!match) continue;
    const [, name, properties = "", message] = match;
    if (resumeAt !== undefined) {
      if (name === resumeAt) resumeAt = undefined;
    } else if (name === "stop-commands") {
      resumeAt = message;
    } else {
      const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, unescaped(value)]);
      commands.push({ name, ...Object.fromEntries(pairs), message: unescaped(message) });
    }
  }
  return commands;
}

/** The lines that CommonMark reads as Markdown, rather than as the content of a fenced block. */
export function outsideFences(markdown) {
  const outside = [];
  let fence: string | undefined;
  for (const line of markdown.split(/\r\n|\r|\n/)) {
    const [, run, rest] = line.match(/^ {0,3}(`{3,}|~{3,})(.*)$/) ?? [];
    if (fence === undefined && run) fence = run;
    else if (fence === undefined) outside.push(line);
    else if (run?.startsWith(fence) && rest.trim() === "") fence = undefined;
  }
  if (fence !== undefined) throw new Error("A fence is left open.");
  return outside.join("\n");
}
