/** These share one build of a user's site, so they are one test file. */
import "./user-site/ledger.js";
import "./user-site/kit.js";
import "./user-site/choose.js";
import "./user-site/methods.js";
import "./user-site/sql.js";
