// The bundled program, and V8's bytecode for it. Compiling the program afresh takes longer than starting Node does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** It holds one function expression, in ASCII, which takes `require`, `__filename` and `__dirname`. */
export const PROGRAM = "program.js";

/** V8 tells only its own versions apart, and releases of Node patch it. So the name says which Node it is for. */
export const BYTECODE = `program-${process.version}-${process.platform}-${process.arch}.bytecode`;

function bytecodeIn(folder: string): Buffer | undefined {
  try {
    return readFileSync(join(folder, BYTECODE));
  } catch {
    return undefined;
  }
}

/** With no bytecode, or with some that V8 turns down, the program is compiled as any script is. Nothing is written. */
export function runProgram(folder: string, require: NodeJS.Require): Script {
  const filename = join(folder, PROGRAM);
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: bytecodeIn(folder) });
  script.runInThisContext()(require, filename, folder);
  return script;
}
