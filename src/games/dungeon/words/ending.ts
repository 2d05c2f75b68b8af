// How a run ended.
import { capitalise, counted, definite, indefinite, listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import type { DungeonView } from "../view.ts";
import { mightHaveHelped } from "./hero.ts";
import { itemLabel } from "./items.ts";

export const MOST_UNUSED_ITEMS = 4;

export function endingSentence(view: DungeonView): string {
  const { name } = view.content.levels[view.depth - 1]!;
  const where = `on level ${view.depth}${name && `, ${name}`}, after ${counted(view.run.turn, "turn")}`;
  return view.run.status === "won"
    ? `You killed ${definite(view.endedBy!)} ${where}.`
    : `You were killed by ${indefinite(view.endedBy!)} ${where}.`;
}

export function killSummary({ kills, hero, run }: DungeonView): string {
  const slain = sum(kills.map(({ count }) => count));
  const named = kills.filter(({ kind }) => kind.proper).map(({ kind }) => definite(kind));
  const among = named.length > 0 ? `, among them ${listed(named)}` : "";
  return `You killed ${slain === 0 ? "nothing" : counted(slain, "monster")}${among}.\n${hero.gold} gold. Seed ${run.seed}${run.assisted ? ", assisted" : ""}.`;
}

/** All that the victory or death screen says. */
export function endingMessages(view: DungeonView): Message[] {
  const unused = view.run.status === "won" ? [] : mightHaveHelped(view).slice(0, MOST_UNUSED_ITEMS);
  return [
    say(endingSentence(view), "heading"),
    say(killSummary(view)),
    ...(unused.length > 0 ? [say("In your pack, and unused:")] : []),
    ...unused.map((item) => say(`${capitalise(itemLabel(view, item))}.`)),
  ];
}
