// Runs the program with its pipes passed off as a terminal, and then keeps the bytecode of all that it has run so far.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { BYTECODE, runProgram } from "../../src/cli/program-file.ts";

const folder = resolve("dist");
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true });
const script = runProgram(folder, createRequire(join(folder, "undercroft.cjs")));
process.on("exit", () => writeFileSync(join(folder, BYTECODE), script.createCachedData()));
