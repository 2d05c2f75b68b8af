import type { Noun } from "../../kit/english.ts";
import type { Status } from "../../kit/game.ts";
import {
  type Cell,
  compassDirection,
  type Direction,
  kingMoves,
  type Point,
  pointOf,
  type Size,
} from "../../kit/grid.ts";
import { availableCommands } from "./available-commands.ts";
import type { FeatureKind } from "./content/feature-model.ts";
import { isImminent, isSolid, LAYERS } from "./content/feature-model.ts";
import type { Theme } from "./content/level-model.ts";
import type { MonsterKind, ObjectKind, Pack } from "./content/model.ts";
import type { Rule } from "./content/rule-model.ts";
import { conditionViews, heroView, monsterView } from "./creature-views.ts";
import { distancesFrom, printDistances, printHardness } from "./distance-maps.ts";
import type { Aim } from "./forecast.ts";
import { cellsHearing, forecast, refuseToAim } from "./forecast.ts";
import type { ThemedPlan } from "./generate/route.ts";
import { planOf } from "./generate/route.ts";
import { abilitiesOf, turnsUntilReady } from "./rules/abilities.ts";
import type { Forecast } from "./rules/events.ts";
import { harmIn, harmOfStep } from "./rules/movement.ts";
import { soundsOn } from "./rules/noise.ts";
import { quietOf } from "./rules/quiet.ts";
import { heroSight, knownExits, knownKindsAt, monstersShown } from "./rules/senses.ts";
import type { DungeonState, Item, Overlay, Setup } from "./rules/state.ts";
import type { Loadout } from "./rules/stats.ts";
import { rulesOf, wouldFire } from "./rules/triggers.ts";
import type { World } from "./rules/world.ts";
import { worldOf } from "./rules/world.ts";
import type { Tiles } from "./terrain.ts";
import { isFloor } from "./terrain.ts";
import type {
  AbilityView,
  ConditionView,
  ExitView,
  FeatureView,
  HeroView,
  MonsterView,
  PileView,
} from "./view-parts.ts";

/** A slow digger is not heard every turn, so its direction is felt for this long. */
const TREMOR_TURNS = 2;

/**
 * What the player may know. Each part is worked out when it is first read, since a bot reads few of them, and the view
 * lasts only until the next command. `content` is the whole pack, which gives away nothing of this run.
 */
export class DungeonView implements Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly hero: HeroView;
  /** Each cell's terrain as last seen, or as it is with the fog off. */
  readonly tiles: Tiles;
  readonly inventory: readonly (Readonly<Item> | null)[];
  readonly equipment: readonly (Readonly<Item> | null)[];

  readonly content: Pack;

  readonly #setup: Setup;
  readonly #state: DungeonState;
  #monsters: MonsterView[] | undefined;
  #piles: PileView[] | undefined;
  /** For asking the rules questions, which change nothing. */
  #asked: World | undefined;
  #features: FeatureView[] | undefined;

  constructor(setup: Setup, state: DungeonState) {
    this.content = setup.pack;
    this.#setup = setup;
    const { level, hero } = state;
    this.#state = state;
    this.width = level.width;
    this.height = level.height;
    this.depth = level.depth;
    this.hero = heroView(state);
    this.tiles = state.fog ? level.known : level.tiles;
    this.inventory = hero.pack;
    this.equipment = hero.equipment;
  }

  get run(): Readonly<Pick<DungeonState, "seed" | "turn" | "assisted" | "fog">> & { readonly status: Status } {
    const { seed, turn, assisted, fog, status } = this.#state;
    return { seed, turn, assisted, fog, status };
  }

  /** 1 for each cell that is in sight now. */
  get lit(): Readonly<Uint8Array> {
    return heroSight(this.#state).mask;
  }

  /** The monsters that the player is shown, the nearest first. */
  get monsters(): readonly MonsterView[] {
    this.#monsters ??= monstersShown(this.#state)
      .map((monster) => monsterView(this.#world(), monster))
      .sort((a, b) => this.#nearer(a, b));
    return this.#monsters;
  }

  /** Objects as last seen, the nearest first. */
  get piles(): readonly PileView[] {
    const { fog, level } = this.#state;
    this.#piles ??= Array.from(fog ? level.knownPiles : level.piles, ([cell, items]) => ({
      cell,
      items: items.toReversed(),
      ...pointOf(this, cell),
    })).sort((a, b) => this.#nearer(a, b));
    return this.#piles;
  }

  /** The features that the player knows of, the nearest first. */
  get features(): readonly FeatureView[] {
    const { fog, level } = this.#state;
    if (this.#features) return this.#features;
    const features: FeatureView[] = [];
    for (const cell of (fog ? level.knownFeatures : level.features).keys()) {
      const { x, y } = pointOf(this, cell);
      for (const kind of this.featuresAt(cell)) features.push({ x, y, cell, kind });
    }
    this.#features = features.sort((a, b) => this.#nearer(a, b));
    return features;
  }

  /** The cells that are about to be hit, by a heavy attack or by terrain. */
  get marked(): Cell[] {
    const falling = [...this.#state.level.active].filter((cell) => this.featuresAt(cell).some(isImminent));
    return [...this.monsters.flatMap(({ marks }) => marks), ...falling];
  }

  /** The known floor that the loud sounds of the last turn reached. */
  get heard(): Cell[] {
    const { level } = this.#state;
    const cells = soundsOn(level, level.turns - 1).flatMap(({ cell, loudness }) => cellsHearing(level, cell, loudness));
    return cells.filter((cell) => isFloor(this.tiles, cell));
  }

  /** What the player knows to be on a cell, with the one that is drawn first. */
  featuresAt(cell: Cell): FeatureKind[] {
    const rank = (kind: FeatureKind): number =>
      isImminent(kind) ? -2 : isSolid(kind) || kind.feared ? -1 : LAYERS.indexOf(kind.layer);
    return knownKindsAt({ pack: this.content, state: this.#state }, cell).sort((a, b) => rank(a) - rank(b));
  }

  /** Known floor with nothing solid on it. */
  isOpen(cell: Cell): boolean {
    return isFloor(this.tiles, cell) && !this.featuresAt(cell).some(isSolid);
  }

  /** What is sure to harm the hero in a cell, if anything is. */
  harmIn(cell: Cell): Noun | undefined {
    return harmIn(this.#world(), cell);
  }

  /** What a step into a neighbouring cell would need "anyway" for. */
  harmOfStep(cell: Cell): Noun | undefined {
    return harmOfStep(this.#world(), cell);
  }

  /** What a throw, an aimed object or an ability would do. It gives nothing if that would be refused. */
  forecast(aim: Aim, target?: Cell): Forecast | undefined {
    const world = this.#world();
    return refuseToAim(world, aim, target) ? undefined : forecast(world, aim, target);
  }

  /** The plan of this level, with its theme. */
  get plan(): ThemedPlan {
    return planOf(this.content, this.#state.route, this.depth);
  }

  /** The themes of the levels so far. */
  get route(): Theme[] {
    return this.#state.route.flatMap((id, index) =>
      id && this.#state.levels.has(index + 1) ? this.content.themes[id]! : [],
    );
  }

  /** The two stairways down, if there is a choice and the player has found it. */
  get exits(): ExitView[] {
    return knownExits(this.#state).map(({ cell, theme }) => ({
      ...pointOf(this, cell),
      cell,
      theme: this.content.themes[theme]!,
    }));
  }

  get abilities(): AbilityView[] {
    return abilitiesOf(this.#setup).map((ability, index) => ({
      ...ability,
      wait: turnsUntilReady(this.#state, index),
    }));
  }

  /** Every rule that the hero holds. */
  get rules(): readonly Rule[] {
    return rulesOf(this.#world(), this.#state.hero);
  }

  /** Whether taking the stairs up from the first level would now do anything. */
  get canLeave(): boolean {
    return wouldFire(this.#world(), this.#state.hero, "leave");
  }

  /** A pack's own words for how the run ended, if it has any. */
  get ending(): string | undefined {
    return this.#state.status === "lost" ? this.content.words.lost : this.#state.ending;
  }

  get underfoot(): readonly Readonly<Item>[] {
    return this.#state.level.piles.get(this.hero.cell)?.toReversed() ?? [];
  }

  /** All that the hero's numbers follow from, for asking what they would be with other gear. */
  get loadout(): Loadout {
    const { pack, equipment, lessons, relics, afflictions, lightOut } = this.#state.hero;
    return { pack, equipment, lessons, relics, afflictions, lightOut };
  }

  /** The hero's passing conditions. */
  get conditions(): readonly ConditionView[] {
    return conditionViews(this.#world(), this.#state.hero);
  }

  /** The turns left before the level's hunters come, if it has any. */
  get quiet(): { readonly left: number; readonly total: number } | undefined {
    return quietOf({ pack: this.content, setup: this.#setup, state: this.#state });
  }

  /** The directions in which something unseen can be heard digging. */
  get tremors(): readonly Direction[] {
    const { level, turn } = this.#state;
    const heard = level.monsters.filter((monster) => turn - monster.heardAt <= TREMOR_TURNS && !this.lit[monster.cell]);
    return [...new Set(heard.flatMap((monster) => compassDirection(this.hero, pointOf(this, monster.cell)) ?? []))];
  }

  /** The map that an assisted player asked for in place of the terrain. */
  get overlay(): { readonly name: Overlay; readonly rows: readonly string[] } | undefined {
    const { overlay: name, level } = this.#state;
    if (!name) return undefined;
    if (name === "hardness") return { name, rows: printHardness(level) };
    return { name, rows: printDistances(level, name, distancesFrom(level, name, this.hero.cell)) };
  }

  /** How many of each kind have been killed, the most killed first. */
  get kills(): readonly { readonly kind: MonsterKind; readonly count: number }[] {
    const kills = Array.from(this.#state.kills, ([id, count]) => ({ kind: this.content.monsters[id]!, count }));
    return kills.sort((a, b) => b.count - a.count);
  }

  /** What killed the hero, or the boss that the hero killed. */
  get endedBy(): Noun | undefined {
    const { endedBy, endedByName } = this.#state;
    if (endedByName !== undefined) return { name: endedByName };
    return endedBy === undefined ? undefined : this.content.monsters[endedBy];
  }

  /** Commands that would be accepted now. This tells no more than their refusals would. */
  get commands(): string[] {
    return availableCommands(this.#world());
  }

  kindOf(item: Readonly<Item>): ObjectKind {
    return this.content.objects[item.kind]!;
  }

  #world(): World {
    this.#asked ??= worldOf(this.#setup, this.#state);
    return this.#asked;
  }

  #nearer(a: Point, b: Point): number {
    return kingMoves(a, this.hero) - kingMoves(b, this.hero);
  }
}
