/** `RegExp.$1` and its like. They slow down every match, so only code that names one gets them. */
export function rememberLastMatch(): void {
  const { exec } = RegExp.prototype;
  let last = exec.call(/(?:)/, "") as RegExpExecArray;
  RegExp.prototype.exec = function (text: string): RegExpExecArray | null {
    const match = exec.call(this, text);
    last = match ?? last;
    return match;
  };
  const getters: [names: string, get: () => string][] = [
    ["input $_", () => last.input],
    ["lastMatch $&", () => last[0]],
    ["lastParen $+", () => last.slice(1).at(-1) ?? ""],
    ["leftContext $`", () => last.input.slice(0, last.index)],
    ["rightContext $'", () => last.input.slice(last.index + last[0].length)],
    ...[..."123456789"].map((group): [string, () => string] => [`$${group}`, () => last[Number(group)] ?? ""]),
  ];
  for (const [names, get] of getters)
    for (const name of names.split(" ")) Object.defineProperty(RegExp, name, { get, configurable: true });
}
