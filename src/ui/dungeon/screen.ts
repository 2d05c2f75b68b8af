import { isLowOnHealth } from "../../games/dungeon/activities/activity.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { contains, type Point, type Rect } from "../../kit/grid.ts";
import { say } from "../../kit/message.ts";
import { directionOfKey, type Key } from "../keys.ts";
import { MessageLog } from "../log.ts";
import type { Mode, Stage } from "../stage.ts";
import { hints, type Line, lineWidth } from "../styled.ts";
import type { Surface } from "../surface.ts";
import { BINDINGS } from "./bindings.ts";
import { endingPage } from "./ending.ts";
import { MapPane } from "./map.ts";
import { commandToReach } from "./places.ts";
import { type Regions, regionsOf } from "./regions.ts";
import type { DungeonRun, Pointer, Session } from "./session.ts";
import { drawSidePanel } from "./side-panel.ts";
import { drawStatus } from "./status.ts";
import { type TipMemory, Tips } from "./tips.ts";

/** The dungeon's main screen: messages, the map and the hero's status. */
export class DungeonScreen implements Mode, Session {
  readonly log = new MessageLog();
  pointer: Pointer | undefined;
  prompt: Line | undefined;
  private readonly map = new MapPane();
  private readonly tips: Tips;

  /** `nextRun` starts the run that follows this one, if the player asks for another. */
  constructor(
    private readonly run: DungeonRun,
    private readonly nextRun: () => DungeonRun,
    private readonly tipMemory?: TipMemory,
  ) {
    this.tips = new Tips(tipMemory);
    this.tips.consider(run.view, run.opening.events);
    this.log.add(run.opening.messages.toSpliced(1, 0, say("Press ? for help.")));
  }

  get view(): DungeonView {
    return this.run.view;
  }

  send(command: string, stage: Stage): void {
    const wasLow = isLowOnHealth(this.view.hero);
    const wasSafe = !this.view.monsters.some(({ threat }) => threat);
    const { messages, events } = this.run.send(command);
    const { hero, monsters } = this.view;
    this.log.add(messages);
    this.tips.consider(this.view, events);
    const inDanger = monsters.some(({ threat }) => threat);
    const signalled = events.some(({ type }) => type === "signalled" || type === "died" || type === "won");
    if ((wasSafe && inDanger) || signalled || (!wasLow && isLowOnHealth(hero))) stage.raiseAlarm();
    if (this.run.status !== "playing") this.showEnding(stage);
  }

  remark(text: string): void {
    this.log.add([say(text, "warning")]);
  }

  press(key: Key, stage: Stage): void {
    const direction = directionOfKey(key);
    const running = key.startsWith("Shift+") && directionOfKey(key.slice("Shift+".length));
    const binding = BINDINGS.find(({ keys }) => keys.includes(key));
    if (this.run.status !== "playing") this.showEnding(stage);
    else if (direction) this.send(direction, stage);
    else if (running) this.send(`run ${running}`, stage);
    else if (binding) binding.act(this, stage);
    else if (key === "Escape") this.log.add([]);
    else this.log.add([say("That key does nothing. Press Enter for a menu of commands.", "quiet")]);
  }

  placeAt(point: Point): Point | undefined {
    return this.map.placeAt(point);
  }

  click(point: Point, stage: Stage): void {
    const place = this.placeAt(point);
    if (this.run.status !== "playing") this.showEnding(stage);
    else if (place && contains(this.view, place)) this.send(commandToReach(this.view, place), stage);
  }

  draw(surface: Surface): void {
    const { view, pointer } = this;
    const regions = regionsOf(surface, view);
    this.map.draw(surface, regions.map, view, pointer?.at ?? view.hero);
    drawStatus(surface, regions.status, view, pointer?.hint ?? this.prompt ?? this.tips.line);
    if (regions.panel) drawSidePanel(surface, regions.panel, view);
    if (pointer) {
      this.map.put(surface, pointer.at, "*", { ink: "bright", ground: "selection", bold: true });
      drawRows(surface, regions.log, inTwoRows(pointer.caption, regions.log.width - 1));
    } else {
      this.drawMessages(surface, regions);
    }
  }

  /** News that outgrows the log spills over the map, on the side away from the hero, until the next key. */
  private drawMessages(surface: Surface, { log, map }: Regions): void {
    const lines = this.log.show(log.width - 2, log.height);
    drawRows(surface, log, lines.slice(0, log.height));
    const rest = lines.slice(log.height);
    if (rest.length === 0) return;

    const heroRow = this.map.onScreen(this.view.hero).y;
    const [above, below] = [heroRow - map.y - 1, map.y + map.height - heroRow - 2];
    const atTop = rest.length <= above - 2 || above >= below;
    const room = atTop ? above : below;
    const shown = rest.length <= room ? rest : [...rest.slice(0, room - 1), hints("There is more: [P] shows it all.")];
    const area = { ...map, y: atTop ? map.y : map.y + map.height - shown.length, height: shown.length };
    surface.fill(area, "panel");
    drawRows(surface, area, shown);
  }

  private showEnding(stage: Stage): void {
    stage.open(endingPage(this, () => stage.switchTo(new DungeonScreen(this.nextRun(), this.nextRun, this.tipMemory))));
  }
}

/** Rows that end at the bottom of an area, next to the map. */
function drawRows(surface: Surface, area: Rect, lines: readonly Line[]): void {
  for (const [row, line] of lines.entries()) {
    surface.write(area.x + 1, area.y + area.height - lines.length + row, line, area.width - 1);
  }
}

/** A caption that is too long puts its last part on a row of its own. */
function inTwoRows(caption: Line, width: number): Line[] {
  const parts = caption.filter(({ text }) => text !== "");
  return lineWidth(parts) <= width ? [parts] : [parts.slice(0, -1), parts.slice(-1)];
}
