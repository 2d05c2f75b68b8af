import { isLowOnHealth } from "../../games/dungeon/activities/activity.ts";
import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { contains, type Point } from "../../kit/grid.ts";
import { say } from "../../kit/message.ts";
import type { Line } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import { Keymap } from "../keys/keymap.ts";
import type { Key } from "../keys/keys.ts";
import type { Lobby } from "../lobby/lobby.ts";
import { type MessageLog, UNBOUND_KEY } from "../log.ts";
import { drawUnsaved, logOf, noticesOf } from "../sitting-log.ts";
import type { Mode, Stage } from "../stage.ts";
import { BINDINGS } from "./bindings.ts";
import { endingPage } from "./ending.ts";
import { drawDungeon } from "./layout.ts";
import { MapPane } from "./map.ts";
import { commandToReach } from "./places.ts";
import type { DungeonSitting, Pointer, Session } from "./session.ts";
import { Tips } from "./tips.ts";

/** The dungeon's main screen. It turns keys and places into commands, and keeps what there is to say. */
export class DungeonScreen implements Mode, Session {
  readonly log: MessageLog;
  pointer: Pointer | undefined;
  prompt: Line | undefined;
  private readonly map = new MapPane();
  private readonly tips: Tips;

  constructor(
    readonly sitting: DungeonSitting,
    readonly lobby: Lobby,
  ) {
    const { events, messages } = sitting.opening;
    const [help] = this.keys.labelsOf("help");
    const offer = say(help ? `Press ${help} for help.` : "Press Enter for a menu.");
    // On coming back, the map says all that a look around would.
    const opening = sitting.resumed ? messages.slice(0, 1) : messages.toSpliced(1, 0, offer);
    this.log = logOf(sitting);
    this.log.add([...opening, ...noticesOf(sitting)]);
    this.tips = new Tips(lobby.venue.tips, lobby.venue.byTouch);
    this.considerTips(events);
  }

  get view(): DungeonView {
    return this.sitting.view;
  }

  get keys(): Keymap {
    const { keys, ascii } = this.lobby.settings.current;
    return new Keymap(BINDINGS, keys.dungeon, ascii);
  }

  /** What is being asked, or else a tip. */
  get hint(): Line | undefined {
    return this.pointer?.hint ?? this.prompt ?? (this.lobby.settings.current.tips ? this.tips.line : undefined);
  }

  send(command: string, stage: Stage): void {
    const wasLow = isLowOnHealth(this.view.hero);
    const wasSafe = !this.view.monsters.some(({ threat }) => threat);
    const { messages, events } = this.sitting.send(command);
    const { hero, monsters } = this.view;
    this.log.add([...messages, ...noticesOf(this.sitting)]);
    this.considerTips(events);
    const inDanger = monsters.some(({ threat }) => threat);
    const signalled = events.some(({ type }) => type === "signalled" || type === "died" || type === "won");
    if ((wasSafe && inDanger) || signalled || (!wasLow && isLowOnHealth(hero))) stage.raiseAlarm();
    if (this.isOver) stage.open(endingPage(this));
  }

  remark(text: string): void {
    this.log.add([say(text, "warning")]);
  }

  press(key: Key, stage: Stage): void {
    const { keys } = this;
    const running = key.startsWith("Shift+") && keys.directionOf(key.slice("Shift+".length));
    const action = keys.actionOf(key);
    if (action || this.isOver) this.act(action, stage);
    else if (running) this.send(`run ${running}`, stage);
    else this.log.add(key === "Escape" ? [] : [UNBOUND_KEY]);
  }

  /** Does what the action's key would. Once the run is over, anything shows how it ended. */
  act(id: string | undefined, stage: Stage): void {
    if (this.isOver) stage.open(endingPage(this));
    else BINDINGS.find((binding) => binding.id === id)?.act(this, stage);
  }

  placeAt(point: Point): Point | undefined {
    return this.map.placeAt(point);
  }

  click(point: Point, stage: Stage): void {
    const place = this.placeAt(point);
    if (place) this.choosePlace(place, stage);
  }

  choosePlace(place: Point, stage: Stage): void {
    if (this.isOver) stage.open(endingPage(this));
    else if (contains(this.view, place)) this.send(commandToReach(this.view, place), stage);
  }

  draw(surface: Surface): void {
    drawDungeon(surface, this.map, this);
    drawUnsaved(surface, this.sitting);
  }

  private get isOver(): boolean {
    return this.sitting.status !== "playing";
  }

  private considerTips(events: readonly DungeonEvent[]): void {
    if (this.lobby.settings.current.tips) this.tips.consider(this.view, events, this.keys);
  }
}
