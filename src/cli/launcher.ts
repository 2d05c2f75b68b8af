// The installed command. It is apart from the program (main.ts) because Node's compile cache and its source maps
// apply only to files that are loaded after they are turned on.
import { enableCompileCache } from "./start-up/compile-cache.ts";

if (process.env.UNDERCROFT_DEBUG) process.setSourceMapsEnabled(true);
enableCompileCache();
require("./program.cjs");
