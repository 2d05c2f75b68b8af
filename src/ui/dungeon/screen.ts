import { isLowOnHealth } from "../../games/dungeon/activities/activity.ts";
import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Cell } from "../../kit/grid.ts";
import { contains, type Point } from "../../kit/grid.ts";
import { say } from "../../kit/message.ts";
import type { Reply } from "../../runs/run.ts";
import { Confirm } from "../boxes/confirm.ts";
import type { Line } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { GameScreen } from "../game-ui.ts";
import { Keymap } from "../keys/keymap.ts";
import type { Key } from "../keys/keys.ts";
import { type MessageLog, UNBOUND_KEY } from "../log.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { ScreenServices } from "../screen-services.ts";
import { drawUnsaved, logOf, noticesOf } from "../session-log.ts";
import { BINDINGS } from "./bindings.ts";
import { questionBefore } from "./consent.ts";
import type { DungeonSession, DungeonUi, Pointer } from "./dungeon-ui.ts";
import { endingPage } from "./ending.ts";
import { drawDungeon } from "./layout.ts";
import { MapPane } from "./map.ts";
import { offerRelics } from "./pick-up.ts";
import { commandToReach } from "./places.ts";
import { Tips } from "./tips.ts";

/** The dungeon's main screen. It turns keys and places into commands, and keeps what there is to say. */
export class DungeonScreen implements GameScreen, DungeonUi {
  readonly log: MessageLog;
  pointer: Pointer | undefined;
  prompt: Line | undefined;
  stairway: Cell | undefined;
  destination: DungeonUi["destination"];
  private readonly map = new MapPane();
  private readonly tips: Tips;

  constructor(
    readonly session: DungeonSession,
    readonly services: ScreenServices,
  ) {
    const { events, messages } = session.opening;
    const [help] = this.keys.labelsOf("help");
    const helpHint = say(help ? `Press ${help} for help.` : "Press Enter for a menu.");
    // A resumed run shows only the greeting, because the map already shows what the rest describes.
    const opening = session.resumed ? messages.slice(0, 1) : messages.toSpliced(1, 0, helpHint);
    this.log = logOf(session);
    this.log.add([...(session.repeatsEnding ? messages : opening), ...noticesOf(session)]);
    this.tips = new Tips(services.tips, services.byTouch);
    this.considerTips(events);
  }

  get view(): DungeonView {
    return this.session.view;
  }

  get keys(): Keymap {
    const { keys, ascii } = this.services.settings.current;
    return new Keymap(BINDINGS, keys.dungeon, ascii);
  }

  /** The hint line: the question being asked, or else a tip. */
  get hint(): Line | undefined {
    return this.pointer?.hint ?? this.prompt ?? (this.services.settings.current.tips ? this.tips.line : undefined);
  }

  attempt(command: string, modes: ModeStack): void {
    const question = questionBefore(this.view, command);
    if (question) {
      modes.open(new Confirm({ ...question, keys: ["Y"], onYes: () => this.send(question.command, modes) }));
      return;
    }
    const isOffered = this.send(command, modes).events.some(({ type }) => type === "offered");
    if (isOffered && !this.view.monsters.some(({ threat }) => threat)) {
      offerRelics(this, modes);
      modes.blockTypeAhead();
    }
  }

  send(command: string, modes: ModeStack): Reply<DungeonEvent> {
    const wasLow = isLowOnHealth(this.view.hero);
    const wasSafe = !this.view.monsters.some(({ threat }) => threat);
    const reply = this.session.send(command);
    const { messages, events } = reply;
    const { hero, monsters } = this.view;
    this.log.add([...messages, ...noticesOf(this.session)]);
    this.considerTips(events);
    const inDanger = monsters.some(({ threat }) => threat);
    const signalled = events.some(({ type }) => type === "signalled" || type === "died" || type === "won");
    const isInHarm = this.view.harmIn(hero.cell) !== undefined;
    if ((wasSafe && inDanger) || signalled || isInHarm || (!wasLow && isLowOnHealth(hero))) modes.blockTypeAhead();
    if (this.isOver) this.showEnding(modes);
    return reply;
  }

  showEnding(modes: ModeStack): void {
    modes.open(endingPage(this));
  }

  remark(text: string): void {
    this.log.add([say(text, "warning")]);
  }

  press(key: Key, modes: ModeStack): void {
    const { keys } = this;
    const running = key.startsWith("Shift+") && keys.directionOf(key.slice("Shift+".length));
    const action = keys.actionOf(key);
    if (action || this.isOver) this.act(action, modes);
    else if (running) this.send(`run ${running}`, modes);
    else this.log.add(key === "Escape" ? [] : [UNBOUND_KEY]);
  }

  /** Does what the action's key would. Once the run is over, anything shows how it ended. */
  act(id: string | undefined, modes: ModeStack): void {
    if (this.isOver) this.showEnding(modes);
    else BINDINGS.find((binding) => binding.id === id)?.act(this, modes);
  }

  placeAt(point: Point): Point | undefined {
    return this.map.placeAt(point);
  }

  click(point: Point, modes: ModeStack): void {
    const place = this.placeAt(point);
    if (place) this.choosePlace(place, modes);
  }

  choosePlace(place: Point, modes: ModeStack): void {
    if (this.isOver) this.showEnding(modes);
    else if (contains(this.view, place)) this.attempt(commandToReach(this.view, place), modes);
  }

  draw(surface: Surface): void {
    drawDungeon(surface, this.map, this);
    drawUnsaved(surface, this.session);
  }

  private get isOver(): boolean {
    return this.session.status !== "playing";
  }

  private considerTips(events: readonly DungeonEvent[]): void {
    if (this.services.settings.current.tips) this.tips.consider(this.view, events, this.keys);
  }
}
