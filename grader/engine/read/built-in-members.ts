/**
 * The names that can follow a dot on the commonest kinds of built-in value. It is a fixed list, so that what a
 * student is told does not depend on the host.
 */
// biome-ignore format: a table
const NAMES = {
  String: `length constructor anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fontcolor
    fontsize fixed includes indexOf isWellFormed italics lastIndexOf link localeCompare match matchAll normalize
    padEnd padStart repeat replace replaceAll search slice small split strike sub substr substring sup startsWith
    toString toWellFormed trim trimStart trimLeft trimEnd trimRight toLocaleLowerCase toLocaleUpperCase toLowerCase
    toUpperCase valueOf`,
  Array: `length constructor at concat copyWithin fill find findIndex findLast findLastIndex lastIndexOf pop push
    reverse shift unshift slice sort splice includes indexOf join keys entries values forEach filter flat flatMap map
    every some reduce reduceRight toLocaleString toString toReversed toSorted toSpliced with`,
  Map: `constructor get set has delete clear entries forEach keys size values`,
  Set: `constructor has add delete clear entries forEach size values keys`,
  Number: `constructor toExponential toFixed toPrecision toString valueOf toLocaleString`,
  RegExp: `constructor exec dotAll flags global hasIndices ignoreCase multiline source sticky unicode compile toString
    test unicodeSets`,
  Promise: `constructor then catch finally`,
  Object: `constructor __defineGetter__ __defineSetter__ hasOwnProperty __lookupGetter__ __lookupSetter__
    isPrototypeOf propertyIsEnumerable toString valueOf __proto__ toLocaleString`,
};

export function membersOfBuiltIn(kind: keyof typeof NAMES): string[] {
  return NAMES[kind].split(/\s+/);
}

export const BUILT_IN_MEMBERS: readonly string[] = Object.values(NAMES).join(" ").split(/\s+/);
