import type { Status } from "../../kit/game.ts";
import { type Cell, kingMoves, type Point, pointOf, type Size } from "../../kit/grid.ts";
import type { MonsterKind, ObjectKind, Pack } from "./content/model.ts";
import { printDistances, printHardness } from "./distance-maps.ts";
import { distancesTo } from "./rules/searches.ts";
import { heroSight, monstersShown } from "./rules/senses.ts";
import type { DungeonState, HeroStats, Item, Overlay } from "./rules/state.ts";

export interface HeroView extends Point, HeroStats {
  readonly cell: Cell;
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
}

export interface MonsterView extends Point {
  readonly id: number;
  readonly cell: Cell;
  readonly kind: MonsterKind;
  readonly hp: number;
  readonly maxHp: number;
  readonly speed: number;
}

export interface PileView extends Point {
  readonly cell: Cell;
  /** The top of the stack first. */
  readonly items: readonly Readonly<Item>[];
}

/**
 * What the player may know. Each part is worked out when it is first read, since a bot reads few of them, and the view
 * lasts only until the next command. `content` is the rule book, not a secret: it tells nothing of this run.
 */
export class DungeonView implements Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly hero: HeroView;
  /** Each cell's tile as last seen, or as it is with the fog off. */
  readonly tiles: Readonly<Uint8Array>;
  readonly pack: readonly (Readonly<Item> | null)[];
  readonly equipment: readonly (Readonly<Item> | null)[];

  readonly #state: DungeonState;
  #monsters: MonsterView[] | undefined;
  #piles: PileView[] | undefined;

  constructor(
    readonly content: Pack,
    state: DungeonState,
  ) {
    const { level, hero } = state;
    const { cell, hp, maxHp, gold } = hero;
    this.#state = state;
    this.width = level.width;
    this.height = level.height;
    this.depth = level.depth;
    this.hero = Object.assign({ cell, hp, maxHp, gold }, pointOf(level, cell), hero.stats);
    this.tiles = state.fog ? level.known : level.tiles;
    this.pack = hero.pack;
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

  /** The nearest first. */
  get monsters(): readonly MonsterView[] {
    this.#monsters ??= monstersShown(this.#state)
      .map(({ id, cell, kind, hp, maxHp, speed }) => ({
        id,
        cell,
        kind: this.content.monsters[kind]!,
        hp,
        maxHp,
        speed,
        ...pointOf(this, cell),
      }))
      .sort(this.#byNearness);
    return this.#monsters;
  }

  /** Objects as last seen, the nearest first. */
  get piles(): readonly PileView[] {
    const { fog, level } = this.#state;
    this.#piles ??= Array.from(fog ? level.knownPiles : level.piles, ([cell, items]) => ({
      cell,
      items: items.toReversed(),
      ...pointOf(this, cell),
    })).sort(this.#byNearness);
    return this.#piles;
  }

  get underfoot(): readonly Readonly<Item>[] {
    return this.#state.level.piles.get(this.hero.cell)?.toReversed() ?? [];
  }

  /** The map that an assisted player asked for in place of the terrain. */
  get overlay(): { readonly name: Overlay; readonly rows: readonly string[] } | undefined {
    const { overlay: name, level } = this.#state;
    if (!name) return undefined;
    if (name === "hardness") return { name, rows: printHardness(level) };
    return { name, rows: printDistances(level, name, distancesTo(level, name, this.hero.cell)) };
  }

  /** The most killed first. */
  get kills(): readonly { readonly kind: MonsterKind; readonly count: number }[] {
    const kills = Array.from(this.#state.kills, ([id, count]) => ({ kind: this.content.monsters[id]!, count }));
    return kills.sort((a, b) => b.count - a.count);
  }

  /** What killed the hero, or the boss that the hero killed. */
  get endedBy(): MonsterKind | undefined {
    const { endedBy } = this.#state;
    return endedBy === undefined ? undefined : this.content.monsters[endedBy];
  }

  kindOf(item: Readonly<Item>): ObjectKind {
    return this.content.objects[item.kind]!;
  }

  readonly #byNearness = (a: Point, b: Point): number => kingMoves(a, this.hero) - kingMoves(b, this.hero);
}
