import { type Place, Problems } from "../../../kit/problems.ts";

export const DROPS_ENTRY = "so the course's parser drops the entry";

/** The problems of an RLG327 file. A plain `warning` is for what is odd but keeps the course's own rules. */
export class CourseProblems extends Problems {
  constructor(private readonly strict: boolean) {
    super();
  }

  /** For what breaks the course's rules but has a clear meaning. It is reported only under `--strict`, as an error. */
  minorViolation(place: Place, message: string, suggestion: string): void {
    if (this.strict) this.error(place, message, suggestion);
  }

  /**
   * For what breaks the course's rules and may not be what was meant. It is a warning, or an error under `--strict`.
   */
  violation(place: Place, message: string, suggestion: string): void {
    this[this.strict ? "error" : "warning"](place, message, suggestion);
  }
}
