import type { ComponentChild, VNode } from "preact";
import { DANGERS, type Thing } from "../../games/maze/board.ts";
import { ENTRANCE, type Mark, PLAYER, REMAINS, signMark, thingMark } from "../../games/maze/drawing.ts";
import { WIN_PERCENT } from "../../games/maze/rules/odds.ts";
import type { MazeView } from "../../games/maze/view.ts";
import { SIGNS } from "../../games/maze/words/signs.ts";
import { capitalise } from "../../kit/english.ts";
import { classes } from "../parts/text.tsx";
import { InlineMarkIcon } from "./mark-icons.tsx";

function entry(mark: Mark, name: string, note?: ComponentChild, kind?: string | false): VNode {
  return (
    <li class={classes(kind)}>
      <InlineMarkIcon mark={mark} />
      <span>{capitalise(name)}</span>
      {note}
    </li>
  );
}

/** Everything that the map can show is named here. The signs that are sensed now stand out. */
export function Legend({ view: { weapon, warnings, here, ending } }: { view: MazeView }): VNode {
  const dangers = DANGERS.toReversed();
  const odds = dangers.map((danger) => {
    const percent = danger === "pit" ? 0 : WIN_PERCENT[weapon][danger];
    const tone = percent > 90 ? "good" : percent > 50 ? "warning" : "bad";
    return entry(thingMark(danger), danger, <b class={tone}>{percent === 0 ? "never" : `${percent}%`}</b>);
  });
  const signs = dangers.map((danger) => {
    const isNear = !ending && here.signs.includes(danger);
    return entry(
      signMark(danger),
      SIGNS[danger].name,
      <span class="quiet">
        {danger}
        {isNear && " near"}
      </span>,
      isNear && "near",
    );
  });
  const things: Thing[] = ["exit", "sword", "gold"];
  return (
    <div class="legend">
      <h2>Survival, with a {weapon}</h2>
      <ul>{odds}</ul>
      {warnings && <h2>Signs, one step away</h2>}
      {warnings && <ul>{signs}</ul>}
      <h2>On the map</h2>
      <ul>
        {entry(PLAYER, ending ? "where the way ends" : "you")}
        {things.map((thing) => entry(thingMark(thing), thing))}
        {ending ? entry(ENTRANCE, "the start") : entry(REMAINS, "a dead monster")}
      </ul>
    </div>
  );
}
