// Which theme each level has, and the plan that comes of it.

import { memoised } from "../../../kit/memo.ts";
import { clamp } from "../../../kit/numbers.ts";
import { pickWeighted, randomStream } from "../../../kit/random.ts";
import type { LevelPlan, Theme } from "../content/level-model.ts";
import { ANY } from "../content/level-model.ts";
import type { MonsterKind, Pack } from "../content/model.ts";
import { appearsAt, entriesOf, isBoss, MOST_PER_LEVEL } from "../content/model.ts";

/** The id of each level's theme, or null. A level not yet chosen has the theme of the first stairway. */
export type Route = readonly (string | null)[];

export interface ThemedPlan extends LevelPlan {
  readonly theme?: Theme;
}

const STAIRWAYS = 2;

/** The boss of a run. A themed one is drawn only if the last level may have a theme that lists it. */
export function drawBoss(pack: Pack, seed: string): MonsterKind | undefined {
  return pickWeighted(randomStream(seed, "boss"), possibleBosses(pack), ({ rarity }) => Math.max(1, rarity));
}

export function possibleBosses(pack: Pack): MonsterKind[] {
  const favoured = themesAllowed(pack, pack.levels.length).flatMap(({ favours }) => favours);
  return Object.values(pack.monsters).filter((kind) => isBoss(kind) && (!kind.themed || favoured.includes(kind.id)));
}

export function themesAllowed(pack: Pack, depth: number): Theme[] {
  const { themes } = pack.levels[depth - 1]!;
  const drawn = themes.includes(ANY) ? Object.values(pack.themes).filter((theme) => appearsAt(theme, depth)) : [];
  return [...new Set([...entriesOf(pack.themes, themes), ...drawn])];
}

/** The themes on offer for a level, given those of the levels above. One that was taken is offered again only at need. */
export function themesOffered(pack: Pack, seed: string, route: Route, depth: number): Theme[] {
  const allowed = themesAllowed(pack, depth);
  const fitting = depth === pack.levels.length ? fittingBoss(pack, allowed, drawBoss(pack, seed)) : allowed;
  const taken = route.slice(0, depth - 1);
  const fresh = fitting.filter(({ id }) => !taken.includes(id));
  let left = fresh.length > 0 ? fresh : fitting;
  const random = randomStream(seed, `themes ${depth}`);
  const offered: Theme[] = [];
  while (offered.length < STAIRWAYS && left.length > 0) {
    const theme = pickWeighted(random, left, ({ rarity }) => Math.max(1, rarity))!;
    offered.push(theme);
    // Two stairways with the same sign would be no choice.
    left = left.filter(({ sign }) => sign !== theme.sign);
  }
  return offered;
}

/** The themes that are this boss's own, or else those that are no boss's. */
function fittingBoss(pack: Pack, themes: readonly Theme[], boss: MonsterKind | undefined): Theme[] {
  const own = themes.filter(({ favours }) => boss && favours.includes(boss.id));
  return own.length > 0 ? own : themes.filter(({ favours }) => !entriesOf(pack.monsters, favours).some(isBoss));
}

/** A whole route that starts as given, and takes the first stairway from there on. */
export function routeFrom(pack: Pack, seed: string, start: Route = []): Route {
  const route = [...start];
  while (route.length < pack.levels.length)
    route.push(themesOffered(pack, seed, route, route.length + 1)[0]?.id ?? null);
  return route;
}

/** By plan and then by theme, since the quiet asks for its plan on every turn. */
const themedPlansOf = memoised((plan: LevelPlan) => memoised((theme: Theme) => withTheme(plan, theme)));

export function planOf(pack: Pack, route: Route, depth: number): ThemedPlan {
  const plan = pack.levels[depth - 1]!;
  const id = route[depth - 1];
  return id ? themedPlansOf(plan)(pack.themes[id]!) : plan;
}

function withTheme(plan: LevelPlan, theme: Theme): ThemedPlan {
  const { name, text, terrain, hazards, style = plan.style, more } = theme;
  const count = (what: "monsters" | "objects" | "buried"): number =>
    clamp(plan[what] + (more[what] ?? 0), 0, MOST_PER_LEVEL);
  return {
    ...plan,
    theme,
    name,
    text,
    style,
    terrain,
    hazards,
    arrival: [...plan.arrival, ...theme.arrival],
    monsters: count("monsters"),
    objects: count("objects"),
    buried: count("buried"),
    quiet: plan.quiet === 0 ? 0 : Math.max(1, plan.quiet + (more.quiet ?? 0)),
  };
}
