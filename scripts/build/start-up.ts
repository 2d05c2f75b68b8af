// Every byte of the command's bundle is read and unpacked at each start. These keep out what play seldom needs.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Plugin } from "esbuild";

/** Libraries that get a bundle of their own, beside the command's. */
export const APART: Readonly<Record<string, string>> = {
  yaml: "yaml",
  "string-width": "string-width",
  // Its build for Node differs only in loading threads, which are not used.
  fflate: "fflate/browser",
};

/** These build tables as they load, and are imported by code that play needs. They must be used only by calls. */
const LOADED_WHEN_CALLED = ["string-width", "fflate"];

async function standInFor(name: string): Promise<string> {
  const calls = Object.keys(await import(APART[name]!)).map(
    (key, index) => `const f${index} = (...args) => load().${key}(...args); export { f${index} as ${key} };`,
  );
  return `let real; const load = () => (real ??= require("./${name}.cjs"));\n${calls.join("\n")}`;
}

/** Commander loads this for commands that are programs of their own, and none is. */
const CHILD_PROCESS = 'module.exports = new Proxy({}, { get: (_, key) => require("node:child_process")[key] });';

export const librariesApart: Plugin = {
  name: "libraries-apart",
  setup({ onResolve, onLoad }) {
    const namespace = "stand-in";
    onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: new RegExp(`^(${Object.keys(APART).join("|")})$`) }, ({ path }) =>
      LOADED_WHEN_CALLED.includes(path) ? { path, namespace } : { path: `./${path}.cjs`, external: true },
    );
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[/\\]commander[/\\]/.test(importer) ? { path, namespace } : undefined,
    );
    onLoad({ filter: /./, namespace }, async ({ path }) => ({
      contents: path in APART ? await standInFor(path) : CHILD_PROCESS,
    }));
  },
};

/** The bundler escapes other characters everywhere but in patterns. Decoding UTF-8 is several times slower. */
export function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const TEXTS = "texts";
const LONG_TEXT = 2000;

/** A string literal, with the name before it if it is a property's value. */
const LITERAL = /(?:(\w+|"\w+"): ?)?("[^"\\]*(?:\\.[^"\\]*)*")/g;

/** Moves each long string of the bundled content into a file. One that is a property is read only when it is used. */
export const textsApart: Plugin = {
  name: "texts-apart",
  setup({ onLoad }) {
    rmSync(`dist/${TEXTS}`, { recursive: true, force: true });
    mkdirSync(`dist/${TEXTS}`);
    onLoad({ filter: /[/\\]build[/\\]bundled\.ts$/ }, ({ path }) => {
      let count = 0;
      const code = readFileSync(path, "utf8").replace(LITERAL, (whole, name: string | undefined, literal: string) => {
        if (literal.length < LONG_TEXT) return whole;
        writeFileSync(`dist/${TEXTS}/${++count}.txt`, JSON.parse(literal) as string);
        const text = `require("node:fs").readFileSync(__dirname + "/${TEXTS}/${count}.txt", "utf8")`;
        return name ? `get ${name}() { return ${text}; }` : text;
      });
      return { contents: code, loader: "ts" };
    });
  },
};
