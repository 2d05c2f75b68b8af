import { formatProblem, type Problem } from "../kit/problems.ts";
import { oneLine } from "../kit/text.ts";

export const EXIT = { done: 0, badFile: 1, badUsage: 2 } as const;

/** Ends the program with a message that is ready to print. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

export function usageFailure(what: string, suggestion: string): Failure {
  return new Failure(oneLine(`undercroft: error: ${what}; ${suggestion}`), EXIT.badUsage);
}

/** A whole file that cannot be read or written. `check` reports the problem itself instead of ending. */
export class FileFailure extends Failure {
  readonly problem: Problem;

  constructor(path: string, message: string, suggestion: string, exitCode: number = EXIT.badFile) {
    const problem: Problem = { severity: "error", message, suggestion };
    super(formatProblem(path, problem), exitCode);
    this.problem = problem;
  }
}
