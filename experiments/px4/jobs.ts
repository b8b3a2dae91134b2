/** Runs on a worker, so that a long flight does not freeze the page. */
import { replayLog } from "wrenchbench";

export default { url: import.meta.url, replayLog };
