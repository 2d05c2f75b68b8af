// Stories that are folders of files, of which the manual's Spanish one is the example.
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN_WORDS } from "../src/games/story/parser/vocabulary.ts";
import { MESSAGES } from "../src/games/story/words/messages.ts";
import { folder, undercroft } from "./support/command.ts";

const SPANISH = resolve("docs/story-in-spanish");

/** The English words that are Spanish too, and the letters that stand for commands and arrows. */
const SHARED = /^(?:.|no|me|has|ex|se|ve)$/;

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}']+/gu) ?? [];

test("a story in Spanish is played, well and badly, with no English on the screen", () => {
  const lines = `i | deshacer | coger todo | coger tres sardinas | coger arcón | abre el arcón | ex mesa | ex techo | o | sube | sur
    | habla con Marta | 1 | torre | adiós | coger a Marta | dar una sardina a Marta | norte | abrir arcón con la llave
    | coger farl | uy farol | quitarse el gorro | meter sardina y llave en el arcón | coger todo menos sardina
    | dejar farol en el suelo | cerrar arcón | ex arcón | di gaviota y subir | ex faro | pista | pista | bajar | coger farol
    | encender farol | ir a torre | mapa | lugares | guardar | guardar final | guardar otra | partidas | borrar partida otra
    | cargar nada | cargar | saltar | bailar | empujar faro | coger | abrir | cerrar faro | 77 | sí | esperar | repetir
    | volver | rebobinar | puntos | ayuda | subir | encender el faro | norte | deshacer | 2 | reiniciar | terminar`;
  const { stdout, stderr, status } = undercroft(["story", SPANISH, "--plain"], { input: lines.split("|").join("\n") });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Has ganado");
  const english = new Set([...wordsIn(Object.values(MESSAGES).join(" ")), ...BUILT_IN_WORDS]);
  expect(wordsIn(stdout).filter((word) => english.has(word) && !SHARED.test(word))).toEqual([]);
});

test("the Spanish story replaces every stock reply, and is checked as one story", () => {
  const { stdout, status } = undercroft(["check", SPANISH, "--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ kind: "story", verdict: "winnable" });
  expect(stdout).not.toContain("still in English");
});

const MAIN = "format: story/1\ntitle: Parts\nstart: a\nendings: { won: { win: true } }\nactions: { do: sing }\n";

test("the parts of a folder are joined, for play and for export", () => {
  const cwd = folder({
    "tale/main.yaml": MAIN,
    "tale/rooms/a.yaml": "rooms: { a: { exits: { up: b } } }\nactions: [{ do: dance }]",
    "tale/rooms/b.yaml": "rooms: { b: { first: { end: won } } }",
  });
  const [opening] = undercroft(["story", "tale", "--json"], { cwd }).stdout.split("\n");
  expect(JSON.parse(opening).view.options).toEqual(["up", "sing", "dance"]);
  expect(undercroft(["export", "tale", "--out", "tale.html"], { cwd }).status).toBe(0);
});

test.each([
  ["rooms:\n  a: { exits: { up: z } }", /more.yaml:2: error: there is no room "z"/],
  [
    "rooms: { a: {} }\nactions:\n  - do: hum\n    then:\n      end: wno",
    /more.yaml:5: error: there is no ending "wno"/,
  ],
  ["rooms: { a: {} }\nstart: a", /more.yaml:2: error: "start" is given twice, here and on line 3 of main.yaml/],
  ["rooms: { a: {} }\nendings:\n  won: {}", /more.yaml:3: error: "won" is given twice/],
  ["things: { cup: {} }", /main.yaml:1: error: "rooms" is missing from every file/],
])("a fault in one part names its file and line: %j", (text, message) => {
  const cwd = folder({ "tale/main.yaml": MAIN, "tale/more.yaml": text });
  const { stderr, status } = undercroft(["story", "tale"], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
