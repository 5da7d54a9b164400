/** Declares a module with and without `node:` in front, and for `require`. Its default export is all of it, or `main`. */
export function nodeModule(name: string, members: string, main?: string): string {
  const whole = main ? `export default ${main};` : `export * as default from "${name}";`;
  const required = `typeof import("${name}").default`;
  return `declare module "${name}" { ${members} ${whole} }
    declare module "node:${name}" { export * from "${name}"; export { default } from "${name}"; }
    declare namespace NodeJS { interface Modules { "${name}": ${required}; "node:${name}": ${required} } }`;
}
