// Players who have nothing but what `--plain` prints. They import nothing of the games.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { COMMAND, environment, folder } from "./command.ts";

/** Anything but words, numbers and the punctuation of a sentence or a numbered list. */
export const UNSPEAKABLE = /[^\p{L}\d\s.,:;!?'"()[\]%+-]/gu;

/** Seeds to try in turn, until one gives a win. */
export const SEEDS = Array.from({ length: 20 }, (_, index) => String(index + 1));

/** A pipe has no prompt, so each command is followed by one that is refused, which marks the end of the answer. */
const END_MARKER = "x".repeat(1001);

export async function startPlainGame(args: string[], cwd = folder()) {
  const child = spawn(process.execPath, [COMMAND, ...args, "--plain"], { cwd, env: environment(cwd) });
  onTestFinished(() => void child.kill());
  child.stdin.on("error", () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const answers: string[] = [];
  async function ask(command: string) {
    child.stdin.write(`${command}\n${END_MARKER}\n`);
    const answer: string[] = [];
    for (
      let line = await lines.next();
      !line.done && !line.value.includes("too long for a command");
      line = await lines.next()
    )
      answer.push(line.value);
    answers.push(answer.join("\n"));
    return answers.at(-1)!;
  }
  await ask("");
  return { ask, answers };
}

type Game = Awaited<ReturnType<typeof startPlainGame>>;

const MOST_COMMANDS = 3000;

export async function playDungeon({ ask, answers }: Game) {
  const todo: string[] = [];
  let isWounded = false;
  let wasHealing = false;
  for (let said = answers[0]; !/Seed /.test(said) && answers.length < MOST_COMMANDS; ) {
    const [, hp, maxHp] = /You have (\d+) of (\d+) hit points/.exec(said) ?? [];
    if (hp) isWounded = Number(hp) < Number(maxHp) * 0.45;
    const safe = /It is safe to the (\w+)/.exec(said)?.[1];
    const [, before, after] = /: if worn, \w+ \S*?(\d+) becomes \S*?(\d+)\b/.exec(said) ?? [];
    if (Number(after) > Number(before)) todo.push("wear here");
    if (/"dig vault"/.test(said)) todo.push("dig vault");
    if (/Rest would bring back/.test(said)) todo.push("rest");

    const cure = isWounded && !wasHealing && !safe ? /^(\w), .*heals/m.exec(await ask("pack"))?.[1] : undefined;
    wasHealing = cure !== undefined;
    if (safe) said = await ask(safe);
    else if (cure) said = await ask(`use ${cure}`);
    else {
      said = await ask("fight");
      if (/move into an enemy|no way to reach/.test(said)) {
        const place = /: (.*)\.$/m.exec(await ask("monsters"))![1];
        said = await ask(/^1 \w+(, 1 \w+)?$/.test(place) ? place.replace(/[1, ]/g, "") : "wait");
      } else if (/no monster in sight/.test(said)) said = await ask(todo.shift() ?? "explore");
      if (/nothing left to explore/.test(said)) said = await ask("down");
      if (/deepest level/.test(said)) said = await ask("wait");
    }
  }
}

/** Takes only ways that its notes show to be safe, while there are any. */
export async function playMaze({ ask, answers }: Game) {
  for (let said = answers[0]; !/You got out/.test(said) && answers.length < MOST_COMMANDS; ) {
    if (/You died/.test(said)) await ask("again");
    if (/^Actions:.* take/m.test(said)) await ask("take");
    const ways = [...(await ask("notes")).matchAll(/^(.+): untried to the (\w+).*; (.*)\.$/gm)];
    for (const [, place, side] of ways.toSorted((a, b) => risk(a[3]) - risk(b[3]))) {
      if (place !== "Here" && /no safe way/.test(await ask(`go ${place}`))) continue;
      said = await ask(side);
      break;
    }
  }
}

const risk = (signs: string) => [/no sign/, /^yapping/, /^smell/, /./].findIndex((sign) => sign.test(signs));

export async function playStory({ ask, answers }: Game) {
  for (let said = answers[0]; !/You have (won|lost)/.test(said) && answers.length < MOST_COMMANDS; ) {
    said = await ask("hint");
    const commands = /^Try: (.*)/m.exec(said)?.[1];
    if (commands) said = await ask(commands);
  }
}
