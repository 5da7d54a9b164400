/** The engine's own messages that a program is likely to catch, and V8's words for them. */
const V8_WORDS: [RegExp, string][] = [
  [/^cannot read property '(.*)' of (null|undefined)$/, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot set property '(.*)' of (null|undefined)$/, "Cannot set properties of $2 (setting '$1')"],
  [/^'(.*)' is not defined$/, "$1 is not defined"],
  [/^empty array$/, "Reduce of empty array with no initial value"],
  [/^invalid array length$/, "Invalid array length"],
  [/^stack overflow$/, "Maximum call stack size exceeded"],
];

const ENGINE_ERRORS = /^(Type|Reference|Range)Error$/;

/** Where a program catches an error or reads its `stack`, this makes it as V8 would have made it. It gives `value` back. */
export function asInV8<Value>(value: Value): Value {
  if (!(value instanceof Error) || !/^(\s+at |$)/.test(`${value.stack}`)) return value;
  const [pattern, words] = V8_WORDS.find(([one]) => one.test(value.message)) ?? [];
  if (pattern && ENGINE_ERRORS.test(value.name))
    Reflect.set(value, "message", value.message.replace(pattern, `${words}`));
  Reflect.set(value, "stack", `${Error.prototype.toString.call(value)}\n${value.stack}`.trimEnd());
  return value;
}
