import { execa } from "execa";

await execa("tsc", ["-p", "tsconfig.build.json", "--noCheck"], { preferLocal: true, stdio: "inherit" });
