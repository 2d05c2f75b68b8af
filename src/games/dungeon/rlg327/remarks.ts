import { type Place, Problems } from "../../../kit/problems.ts";

/** The problems of an RLG327 file. A plain `warning` is for what is odd but keeps the course's own rules. */
export class Remarks extends Problems {
  constructor(private readonly strict: boolean) {
    super();
  }

  /** Breaks the course's rules, but its meaning is plain. */
  lapse(place: Place, message: string, mend: string): void {
    if (this.strict) this.error(place, message, mend);
  }

  /** Breaks the course's rules, and may not be what was meant. */
  doubt(place: Place, message: string, mend: string): void {
    this[this.strict ? "error" : "warning"](place, message, mend);
  }
}
