// The dungeon's part of the `sim` report, made from what `game-observer.ts` counted in every game.

import { figure, listed, percent } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import { commonestFirst, type Report, type Totals } from "../../../kit/simulation.ts";
import { isBoss, type Pack } from "../content/model.ts";
import { DEALERS, type Measure, type Presence } from "./game-observer.ts";

/** A table for people stops here. JSON has every row. */
const MOST_ROWS = 30;

/** An object is seldom used if it is used in less than this share of the games in which it is found. */
const SELDOM = 0.1;

function measured({ counts }: Totals, measure: Measure): ReadonlyMap<string, number> {
  return counts.get(measure) ?? new Map();
}

function countOf(totals: Totals, measure: Measure, name: string): number {
  return measured(totals, measure).get(name) ?? 0;
}

function totalOf(totals: Totals, measure: Measure): number {
  return sum([...measured(totals, measure).values()]);
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function share(part: number, whole: number): string {
  return whole === 0 ? "-" : percent(part / whole, 0);
}

/** `absent` are names that have no row because no game had them. */
function table(
  title: string,
  headings: readonly string[],
  rows: readonly string[][],
  absent: readonly string[] = [],
): Report["sections"] {
  if (rows.length === 0 && absent.length === 0) return [];
  // An author's own entries come last in a pack, so a long list keeps its end.
  const others = absent.length > MOST_ROWS ? [`${figure(absent.length - MOST_ROWS)} more`] : [];
  const notes = [
    ...(rows.length > MOST_ROWS ? [`The first ${MOST_ROWS} of ${figure(rows.length)}.`] : []),
    ...(absent.length > 0 ? [`In no game: ${listed([...absent.slice(-MOST_ROWS), ...others])}.`] : []),
  ];
  const note = notes.join(" ") || undefined;
  return [{ title, note, headings, rows: rows.slice(0, MOST_ROWS) }];
}

function byName<Row extends { name: string }>(rows: readonly Row[]): Record<string, Omit<Row, "name">> {
  return Object.fromEntries(rows.map(({ name, ...fields }) => [name, fields]));
}

function levelsReport(totals: Totals): Report {
  const depths = [...measured(totals, "level entered").keys()].sort((a, b) => Number(a) - Number(b));
  const rows = depths.map((name) => ({
    name,
    entered: countOf(totals, "level entered", name),
    hunted: countOf(totals, "level hunted", name),
    turns: countOf(totals, "level turns", name),
    healthLost: countOf(totals, "level health lost", name),
  }));
  const [levels, hunted] = [totalOf(totals, "level entered"), totalOf(totals, "level hunted")];
  const section = {
    title: "Levels",
    note: `The quiet ran out on ${figure(hunted)} of the ${figure(levels)} entered: ${percent(ratio(hunted, levels))}.`,
    headings: ["Level", "Reached", "Quiet ran out", "Turns there", "Health lost"],
    rows: rows.map((row) => [
      row.name,
      share(row.entered, totals.games),
      share(row.hunted, row.entered),
      (row.turns / row.entered).toFixed(0),
      (row.healthLost / row.entered).toFixed(0),
    ]),
  };
  return { sections: [section], json: { levels, hunted, byLevel: byName(rows) } };
}

function killsReport(totals: Totals): Report {
  const kills = DEALERS.map((dealer) => [dealer, countOf(totals, "last blows", dealer)] as const);
  const all = totalOf(totals, "last blows");
  const rows = kills.map(([dealer, count]) => [dealer, figure(count), percent(ratio(count, all))]);
  return {
    sections: table("How monsters died", ["Last blow by", "Deaths", "Share"], rows),
    json: { kills: Object.fromEntries(kills) },
  };
}

function healthReport(totals: Totals): Report {
  const harmless = Array.from(measured(totals, "monsters met").keys(), (name) => [name, 0] as const);
  const rows = commonestFirst(new Map([...harmless, ...measured(totals, "health lost")])).map(([name, healthLost]) => ({
    name,
    healthLost,
    met: countOf(totals, "monsters met", name),
  }));
  const all = totalOf(totals, "health lost");
  const cells = rows.map(({ name, healthLost, met }) => [
    name,
    percent(ratio(healthLost, all)),
    (healthLost / totals.games).toFixed(1),
    met === 0 ? "-" : (met / totals.games).toFixed(1),
    met === 0 ? "-" : (healthLost / met).toFixed(1),
  ]);
  return {
    sections: table("Health lost", ["To", "Share", "A game", "Met a game", "To each one"], cells),
    json: { costs: byName(rows) },
  };
}

/** `always` are listed even if no game had them. */
function presenceReport(
  totals: Totals,
  presence: Presence,
  field: string,
  title: string,
  always: readonly string[] = [],
): Report {
  const absent = always.map((name) => [name, 0] as const);
  const rows = commonestFirst(new Map([...absent, ...measured(totals, presence)])).map(([name, games]) => {
    const wins = countOf(totals, `${presence} in a win`, name);
    return { name, games, wins, shareOfGames: ratio(games, totals.games), shareOfWins: ratio(wins, totals.wins) };
  });
  const cells = rows
    .filter(({ games }) => games > 0)
    .map(({ name, games, wins }) => [name, share(games, totals.games), share(wins, totals.wins), share(wins, games)]);
  return {
    sections: table(
      title,
      ["Name", "Of games", "Of wins", "Win rate"],
      cells,
      always.filter((name) => countOf(totals, presence, name) === 0),
    ),
    json: { [field]: byName(rows) },
  };
}

function objectsReport(totals: Totals): Report {
  const rows = commonestFirst(measured(totals, "object found")).map(([name, found]) => ({
    name,
    found,
    used: countOf(totals, "object used", name),
  }));
  const unused = rows.filter(({ used }) => used === 0);
  const seldom = rows.filter(({ used, found }) => used > 0 && used < found * SELDOM);
  const cells = [...unused, ...seldom].map(({ name, found, used }) => [name, figure(found), figure(used)]);
  return {
    sections: table("Found, but never or seldom used", ["Object", "Games found", "Games used"], cells),
    json: { objects: byName(rows), unused: unused.map(({ name }) => name) },
  };
}

export function designerReport(pack: Pack, totals: Totals): Report {
  const uniques = Object.values(pack.monsters).filter((kind) => kind.proper && !isBoss(kind));
  const relics = Object.values(pack.objects).filter(({ type }) => type === "relic");
  const parts = [
    levelsReport(totals),
    killsReport(totals),
    healthReport(totals),
    presenceReport(totals, "weapon", "weapons", "Weapons held at the end"),
    presenceReport(
      totals,
      "relic",
      "relics",
      "Relics held at the end",
      relics.map(({ name }) => name),
    ),
    presenceReport(
      totals,
      "unique",
      "uniques",
      "Uniques met",
      uniques.map(({ name }) => name),
    ),
    presenceReport(totals, "boss", "bosses", "Bosses met"),
    objectsReport(totals),
  ];
  return {
    sections: parts.flatMap(({ sections }) => sections),
    json: Object.assign({}, ...parts.map(({ json }) => json)),
  };
}
