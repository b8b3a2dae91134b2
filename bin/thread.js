// A thread pool starts only from a file. This one hands over to the bundle of src/data/node/threads/thread.ts.
import { workerData } from "node:worker_threads";

export default (await import(workerData.runner)).default;
