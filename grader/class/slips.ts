/** The part, if this is the id of a slip's check: `play/slip`, or `play/slip~2`. Only students who made one have it. */
export function partOfSlip(checkId: string): string | undefined {
  return /^([^/]+)\/slip(~[23])?$/.exec(checkId)?.[1];
}
