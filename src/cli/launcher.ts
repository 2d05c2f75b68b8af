// The command itself. The program proper starts in main.ts.
import { runProgram } from "./program-file.ts";

runProgram(__dirname, require);
