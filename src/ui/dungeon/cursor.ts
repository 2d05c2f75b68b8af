import type { Aim } from "../../games/dungeon/forecast.ts";
import { isFloor, terrainAt } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { forecastWords } from "../../games/dungeon/words/features.ts";
import { signAt } from "../../games/dungeon/words/terrain.ts";
import { bearing } from "../../kit/bearings.ts";
import { capitalise, definite } from "../../kit/english.ts";
import { cellAt, contains, DIRECTIONS, onBorder, type Point } from "../../kit/grid.ts";
import { clamp } from "../../kit/numbers.ts";
import { hints, type Line, span } from "../drawing/styled.ts";
import { closesBox, type Key } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { featureName, itemLine, monsterName } from "./labels.ts";
import { shakingWalls } from "./map.ts";

export function whatIsAt(view: DungeonView, at: Point): Line {
  const cell = cellAt(view, at);
  const monster = view.monsters.find((other) => other.cell === cell);
  const [top, ...under] = view.piles.find((pile) => pile.cell === cell)?.items ?? [];
  if (monster) return [...monsterName(view, monster), span(`  ${monster.hp}/${monster.maxHp} hit points`, "dim")];
  if (cell === view.hero.cell) return [span("You")];
  if (shakingWalls(view).includes(cell)) return [span("Something is digging towards you from this side", "warning")];
  if (view.monsters.some(({ marks }) => marks.includes(cell)))
    return [span("A heavy attack is about to land here", "bad")];
  if (top) return [...itemLine(view, top), span(under.length > 0 ? `, on ${under.length} more` : "", "dim")];
  const features = view.featuresAt(cell);
  if (features.length > 0)
    return features.flatMap((kind, index) => [span(index > 0 ? ", " : ""), ...featureName(kind)]);
  return [span(terrainAt(view.tiles, cell).caption + signAt(view, cell), isFloor(view.tiles, cell) ? "text" : "dim")];
}

function aimWords(view: DungeonView, { ability, item }: Aim): string {
  if (ability !== undefined) return `${capitalise(view.abilities[ability]!.name)} where?`;
  return `Aiming ${item ? definite(view.kindOf(item)) : "a stone"}.`;
}

interface CursorOptions {
  readonly hint: string;
  /** The places that Tab visits. The cursor starts on the first, or else on the hero. */
  readonly stops?: readonly Point[];
  /** What is being thrown or aimed, if anything is. */
  readonly aimed?: Aim | undefined;
  /** Keys that end the choice. */
  readonly actions: Readonly<Record<Key, (at: Point, modes: ModeStack) => void>>;
}

/** Chooses a place on the map. The main screen draws it, since the map must scroll to follow it. */
export class Cursor implements Mode {
  private at: Point;
  private stop = 0;

  constructor(
    private readonly ui: DungeonUi,
    private readonly options: CursorOptions,
  ) {
    this.at = options.stops?.[0] ?? ui.view.hero;
    this.point();
  }

  press(key: Key, modes: ModeStack): void {
    const { view } = this.ui;
    const { actions, stops = [] } = this.options;
    const action = actions[key];
    if (action || closesBox(key)) {
      this.ui.pointer = undefined;
      modes.close();
      action?.(this.at, modes);
      return;
    }
    const direction = this.ui.keys.directionOf(key.replace("Shift+", ""));
    if (direction) {
      const stride = key.startsWith("Shift+") ? 8 : 1;
      const { x, y } = DIRECTIONS[direction];
      this.at = {
        x: clamp(this.at.x + x * stride, 1, view.width - 2),
        y: clamp(this.at.y + y * stride, 1, view.height - 2),
      };
    } else if (key === "Tab" || key === " ") {
      this.at = stops[++this.stop % stops.length] ?? this.at;
    }
    this.point();
  }

  click(point: Point, modes: ModeStack): void {
    const place = this.ui.placeAt(point);
    if (place) this.choosePlace(place, modes);
  }

  /** A first click on a place moves the cursor there, and a second chooses it. */
  choosePlace(place: Point, modes: ModeStack): void {
    const { view } = this.ui;
    if (place.x === this.at.x && place.y === this.at.y) this.press("Enter", modes);
    else if (contains(view, place) && !onBorder(view, place)) {
      this.at = place;
      this.point();
    }
  }

  private point(): void {
    const { view } = this.ui;
    const { at } = this;
    const { aimed, hint } = this.options;
    const cell = cellAt(view, at);
    const what =
      aimed && cell === view.hero.cell
        ? [span("Choose a place.")]
        : [span(`${bearing(view.hero, at)}: `, "accent"), ...whatIsAt(view, at)];
    const forecast = aimed && view.forecast(aimed, cell);
    const outcome = forecast ? forecastWords(view.content, forecast) : "You cannot aim there.";
    const hurtsHero = forecast?.hit.some(({ side }) => side === "hero");
    const caption = aimed
      ? [
          span(`${aimWords(view, aimed)} `),
          ...what,
          span(cell === view.hero.cell ? "" : `  ${outcome}`, hurtsHero ? "bad" : forecast ? "warning" : "dim"),
        ]
      : what;
    this.ui.pointer = {
      at,
      caption,
      hint: hints(hint),
      affected: forecast?.affected ?? [],
      heard: forecast?.heard ?? [],
    };
  }
}
