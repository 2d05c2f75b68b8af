import type { GameName } from "../../kit/game.ts";
import { say } from "../../kit/message.ts";
import { type Fork, questionAt, type Request, type Supplier, slotOf, takeSeat } from "../../runs/seating.ts";
import type { Shelf } from "../../runs/shelf.ts";
import { Sitting } from "../../runs/sitting.ts";
import type { Stock } from "../../runs/stock.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { Menu } from "../boxes/menu.ts";
import { type Page, textPage } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import { DungeonScreen } from "../dungeon/screen.ts";
import type { TipMemory } from "../dungeon/tips.ts";
import { MazeScreen } from "../maze/screen.ts";
import { optionsMenu } from "../settings/options-menu.ts";
import type { SettingsStore } from "../settings/settings.ts";
import type { Mode, Stage } from "../stage.ts";

/** What a host supplies so that games can be started, shown and left. */
export interface Venue {
  readonly shelf: Shelf;
  readonly stock: Stock;
  readonly settings: SettingsStore;
  readonly tips?: TipMemory | undefined;
  /** The player has a touch screen, and perhaps no keys. */
  readonly byTouch?: boolean;
  /** Its own way to set the options, in place of the menu. */
  options?(): Mode;
  supplier(game: GameName): Supplier;
  /** For a game with no screen of its own, as a story has none. Each host sets prose in its own way. */
  showProse(sitting: Sitting, stage: Stage): void;
  onShow?(sitting: Sitting): void;
  /** Where the player goes on leaving a game. */
  showExit(stage: Stage): void;
}

const SCREENS: Partial<Record<GameName, new (sitting: never, lobby: Lobby) => Mode>> = {
  dungeon: DungeonScreen,
  maze: MazeScreen,
};

export function isAllProse(game: GameName): boolean {
  return !SCREENS[game];
}

export function faultPage({ place, message, mend }: StorageFault): Page {
  return textPage("That cannot be opened", [`In ${place}: ${message}; ${mend}.`]);
}

/** Between the games. It opens one run at a time, and puts its screen on the stage. */
export class Lobby {
  sitting: Sitting | undefined;

  constructor(readonly venue: Venue) {}

  get settings(): SettingsStore {
    return this.venue.settings;
  }

  options(): Mode {
    return this.venue.options?.() ?? optionsMenu(this.settings);
  }

  open(request: Request, stage: Stage, supplier = this.venue.supplier(request.game)): void {
    // Any other run stays open until the new one is ready, so that backing out loses nothing.
    if (this.sitting?.slotName === slotOf(request, supplier)) this.sitting.close();
    this.enter(() => takeSeat(this.venue.shelf, request, supplier), stage);
  }

  /** Shows whatever comes of trying for a seat: the game, a question, or why it cannot be had. */
  enter(seat: () => Promise<Sitting | Fork> | Sitting | Fork, stage: Stage): void {
    const attempt = async (): Promise<void> => {
      try {
        const outcome = await seat();
        if (outcome instanceof Sitting) this.show(outcome, stage);
        else stage.open(this.forkMenu(outcome));
      } catch (error) {
        if (!(error instanceof StorageFault)) throw error;
        stage.open(faultPage(error));
      }
    };
    stage.waitFor(attempt());
  }

  show(sitting: Sitting, stage: Stage): void {
    if (this.sitting !== sitting) this.sitting?.close();
    this.sitting = sitting;
    const Screen = SCREENS[sitting.game.name];
    if (Screen) stage.switchTo(new Screen(sitting as never, this));
    else this.venue.showProse(sitting, stage);
    this.venue.onShow?.(sitting);
  }

  /** Another run in the same slot, of the same content, whatever has become of its files. */
  again(stage: Stage): void {
    const { game, slotName, wishes } = this.sitting!;
    const same = async (): Promise<typeof game> => game;
    this.open({ game: game.name, slot: slotName, wishes, anew: true }, stage, { make: same, peek: same });
  }

  leave(stage: Stage): void {
    this.sitting?.close();
    this.venue.showExit(stage);
  }

  private forkMenu(fork: Fork): Menu {
    const start =
      fork.why === "changed"
        ? "Abandon it, and start on the new file"
        : `Abandon it for ${fork.brought ? "the file's" : "a new one"}`;
    return new Menu(
      "There is a saved run",
      [
        { key: "c", label: [span("Continue the saved run")], choose: (stage) => this.show(fork.resume(), stage) },
        { key: "N", label: [span(start)], choose: (stage) => this.show(fork.startAnew(), stage) },
      ],
      { notes: () => [say(questionAt(fork))], onCancel: fork.cancel },
    );
  }
}
