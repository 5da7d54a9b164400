import type { FileService } from "../files/protocol.js";
import { serveFiles } from "../files/service.host.js";
import { FILE_TYPES } from "../files/types.host.js";
import type { Capability } from "./capability.js";
import { lazily } from "./lazily.js";

/** `node:fs`, on the check's disk. */
export const filesCapability: Capability<FileService> = {
  types: FILE_TYPES,
  serve: serveFiles,
  supply(service, around) {
    const modules: Record<string, unknown> = lazily({
      fs: () => around.library("fs").createFs(service, around),
      "fs/promises": () => (modules.fs as { promises: object }).promises,
    });
    return { modules };
  },
};
