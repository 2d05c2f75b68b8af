import { paragraph, type Span, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Key } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { drawBox, roomInBox } from "./box.ts";

interface Question {
  readonly title: string;
  readonly text: string;
  /** The keys that answer yes. The footer shows the first. */
  readonly keys: readonly Key[];
  readonly onYes: (modes: ModeStack) => void;
}

/** Asks before something that cannot be undone. Arrows and Enter answer too, and any other key says no. */
export class Confirm implements Mode {
  /** Whether Enter would say yes. */
  onYes = false;

  constructor(readonly question: Question) {}

  draw(surface: Surface): void {
    const { title, text, keys } = this.question;
    const answer = (label: string, chosen: boolean): Span =>
      span(`${chosen ? ">" : " "} ${label}    `, chosen ? "accent" : "text", chosen);
    const lines = [
      ...paragraph(text, Math.min(56, roomInBox(surface).width)),
      [],
      [answer("No", !this.onYes), answer("Yes", this.onYes)],
    ];
    drawBox(surface, { title, lines, footer: `[${keys[0]}] yes  [Esc] no` });
  }

  press(key: Key, modes: ModeStack): void {
    if (["Left", "Right", "Up", "Down"].includes(key)) {
      this.onYes = !this.onYes;
      return;
    }
    // Where yes takes a capital, the small letter is surely not meant as no, so the question stays.
    const { keys } = this.question;
    if (!keys.includes(key) && keys.includes(key.toUpperCase())) return;
    this.answer(keys.includes(key) || (key === "Enter" && this.onYes), modes);
  }

  answer(yes: boolean, modes: ModeStack): void {
    modes.close();
    if (yes) this.question.onYes(modes);
  }
}
