import { workerData } from "node:worker_threads";
import { rewriteOutputs } from "../class/reopen.js";

await rewriteOutputs(workerData);
