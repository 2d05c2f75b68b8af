// Gains: blocks of statements that can never spoil a win, however soon they run. With them, puzzles that can be solved
// in any order add to the cost of a proof, where they would otherwise multiply it.
//
// The argument is always the same. Take any way to win from a state, and play it from that state with the block's
// writes made. Each check below ensures that every move of it is still allowed and does the same, or can be left out.
import { memoised } from "../../../../kit/memo.ts";
import { passes } from "../model/formula.ts";
import {
  constantOf,
  ENDING,
  isBranch,
  type Model,
  type Op,
  type Program,
  ROOM,
  variablesWritten,
  type Write,
} from "../model/model.ts";
import { type Block, type Reading, type Usage, usageOf } from "../model/usage.ts";

interface Gains {
  readonly programs: ReadonlySet<Program>;
  readonly writes: ReadonlySet<Write>;
}

export const gainsOf = memoised((model: Model): Gains => {
  const analysis = new GainAnalysis(usageOf(model));
  // A move that is left out must be replaced by a wait if time matters, so the player must be free to wait.
  const blocks = model.eachTurn.length > 0 && !model.wait ? [] : usageOf(model).blocks;
  const programs = blocks.filter((block) => analysis.isGain(block)).map(({ program }) => program);
  return { programs: new Set(programs), writes: new Set(programs.flat() as Write[]) };
});

class GainAnalysis {
  constructor(private readonly usage: Usage) {}

  isGain(block: Block): boolean {
    const writes = block.program.filter((each): each is Write => !isBranch(each));
    if (writes.length === 0 || writes.length < block.program.length) return false;
    // Each write is judged by itself, which holds only if no two are to one variable.
    if (new Set(writes.map(({ variable }) => variable)).size < writes.length) return false;
    if (!writes.every((write) => this.isPlain(write))) return false;
    if (writes.every((write) => this.improves(write))) return true;
    return this.runsOnlyOnce(block, writes) && writes.every((write) => this.isHarmlessEarly(write, block));
  }

  /** The write is an `add`, or fills a meter, or gives a flag or a thing one value, which fills no hands and no container. */
  private isPlain(write: Write): boolean {
    const { model, writings } = this.usage;
    const { variable } = write;
    const { kind, places = [] } = model.variables[variable]!;
    if (write.kind === "add") return true;
    const value = constantOf(write);
    if (value === undefined || variable === ROOM || variable === ENDING) return false;
    if (kind === "meter") return this.improves(write);
    if (writings[variable]!.some((other) => other.write.kind === "swap")) return false;
    const isBetterEmptier = (load: number | undefined): boolean =>
      load === undefined || this.usage.betterDirection(load) < 0;
    return (
      write.kind !== "move" ||
      (!model.loads.has(value) && [...places].every((place) => isBetterEmptier(model.loads.get(place))))
    );
  }

  /** The variable is at least as good after the write as before it, whatever it was. */
  private improves(write: Write): boolean {
    if (write.kind === "add") return write.amount * this.usage.betterDirection(write.variable) > 0;
    const value = constantOf(write)!;
    const { kind, min, max } = this.usage.model.variables[write.variable]!;
    if (kind === "meter") return value === [min, undefined, max][this.usage.betterDirection(write.variable) + 1];
    return this.readingsThatMatter(write.variable).every(
      (reading) => reading.onlyHelps && result(reading, value) === true,
    );
  }

  /** The block makes its own condition false for good. */
  private runsOnlyOnce(block: Block, writes: readonly Write[]): boolean {
    const alone = { ...block, parent: undefined };
    return (
      block.owner !== undefined &&
      writes.some((write) => {
        const value = constantOf(write);
        return (
          value !== undefined &&
          this.usage.isBarred(alone, write.variable, value) &&
          this.usage.isFinal(write.variable, value)
        );
      })
    );
  }

  /**
   * For a block that runs only once. Until the way to win would have run it, nothing misses the old value and nothing
   * takes the new one away. From then on the two plays are the same. So a key may be used up in its only lock.
   */
  private isHarmlessEarly(write: Write, block: Block): boolean {
    const { usage } = this;
    const { variable } = write;
    const others = usage.writings[variable]!.filter((other) => other.block !== block);
    // Additions in one direction give the same total in any order. A refill does not, since it may overflow.
    if (usage.model.variables[variable]!.kind === "meter")
      return (
        write.kind === "add" &&
        this.improves(write) &&
        others.every((other) => other.write.kind === "add" && other.write.amount * write.amount > 0)
      );

    const value = constantOf(write)!;
    const initial = usage.initial[variable]!;
    const isUntouched = others.every((other) => usage.isBarred(other.block, variable, initial));
    const lasts = others.every(
      (other) => constantOf(other.write) === value || this.writesOnly(other.block.op, variable),
    );
    const isUnharmed = (reading: Reading): boolean => {
      const now = result(reading, value);
      if (reading.owner === block.owner || (reading.onlyHelps && now === true)) return true;
      return isUntouched && now !== undefined && now === result(reading, initial);
    };
    return (isUntouched || lasts) && this.readingsThatMatter(variable).every(isUnharmed);
  }

  /** An operation that changes nothing but this variable can be left out once the variable is as good as it can be. */
  private readingsThatMatter(variable: number): Reading[] {
    return this.usage.readings[variable]!.filter(({ op }) => !this.writesOnly(op, variable));
  }

  private writesOnly(op: Op | undefined, variable: number): boolean {
    return (
      op !== undefined &&
      this.usage
        .writesOf(op)
        .flatMap(variablesWritten)
        .every((each) => each === variable)
    );
  }
}

/** Whether a test passes for a value. Undefined if that depends on where the player is. */
function result({ test }: Reading, value: number): boolean | undefined {
  return test.kind === "here" && value >= 0 ? undefined : passes(test, value, 0);
}
