// Starts Python without waiting for the rest of the page, as it takes far longer than anything else.

import { pythonIsReady } from "./python-queue.js";

pythonIsReady().catch(() => {}); // the first request tries again, and reports the failure
