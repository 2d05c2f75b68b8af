import { type Place, Problems } from "../../../kit/problems.ts";

/** The problems of an RLG327 file. A plain `warning` is for what is odd but keeps the course's own rules. */
export class CourseProblems extends Problems {
  constructor(private readonly strict: boolean) {
    super();
  }

  /** Breaks the course's rules, but its meaning is plain. */
  minorViolation(place: Place, message: string, suggestion: string): void {
    if (this.strict) this.error(place, message, suggestion);
  }

  /** Breaks the course's rules, and may not be what was meant. */
  violation(place: Place, message: string, suggestion: string): void {
    this[this.strict ? "error" : "warning"](place, message, suggestion);
  }
}
