// The package has no types beside this file of its own.
declare module "@ts-morph/common/dist/typescript.js" {
  import { ts } from "@ts-morph/common";

  export = ts;
}
