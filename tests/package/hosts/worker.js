import { Worker } from "node:worker_threads";

new Worker(new URL("./plain.js", import.meta.url));
