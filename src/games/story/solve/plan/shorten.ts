// Shortens a path, by leaving deeds out and by doing them in a better order. Every change is played before it is kept.
import { cached } from "../../../../kit/memo.ts";
import type { Machine, Step } from "../model/machine.ts";
import { isOver, ROOM } from "../model/model.ts";
import { deedsOf, followed, type Path, prefixesOf, waitUntilAllowed, walkTo } from "../model/paths.ts";

/** A step, and the room to walk to first. */
interface Waypoint {
  readonly room: number;
  readonly step: Step;
}

/** The most waypoints that are moved together. */
const LONGEST_RUN = 10;

/** `best` is always acceptable, so the budget may stop the work at any point. */
export class Shortener {
  private waypoints: readonly Waypoint[] = [];
  /** The path up to each waypoint. */
  private reached: Path[];
  private readonly distances = new Map<number, Map<number, number>>();

  constructor(
    private readonly machine: Machine,
    public best: Path,
    private readonly isAcceptable: (path: Path) => boolean,
  ) {
    this.reached = [prefixesOf(best)[0]!];
  }

  /** Leaves out each waypoint but the last that can be spared. Later ones go first, since they need the earlier. */
  trim(): void {
    if (!this.findWaypoints()) return;
    for (let count = Number.POSITIVE_INFINITY; this.waypoints.length < count; ) {
      count = this.waypoints.length;
      for (let index = count - 2; index >= 0; index--) {
        if (index >= this.waypoints.length - 1) continue;
        const without = this.waypoints.toSpliced(index, 1);
        if (this.adopt(without, index)) continue;
        // A deed can often go only along with the one that reverses it.
        const { id } = this.waypoints[index]!.step.op.operator.move;
        const reverse = without.findIndex(({ step }, at) => at >= index && step.op.operator.move.id === id);
        for (const partner of new Set([index, reverse]))
          if (partner >= 0 && partner < without.length - 1 && this.adopt(without.toSpliced(partner, 1), index)) break;
      }
    }
  }

  /** Moves runs of waypoints to where they save walking, until none does or `isShortEnough`. Call `trim` first. */
  reorder(isShortEnough: (path: Path) => boolean): void {
    for (let length = Number.POSITIVE_INFINITY; this.best.length < length; ) {
      length = this.best.length;
      for (let size = 1; size <= LONGEST_RUN; size++) {
        for (let from = 0; from + size < this.waypoints.length; from++) {
          if ((this.moveRun(from, size, -1) || this.moveRun(from, size, 1)) && isShortEnough(this.best)) return;
        }
      }
    }
  }

  /** Tries the nearest place in one direction at which the map says that a run would save moves. */
  private moveRun(from: number, size: number, direction: number): boolean {
    const { waypoints } = this;
    const run = waypoints.slice(from, from + size);
    const rest = waypoints.toSpliced(from, size);
    const detour = (at: number): number => {
      const before = rest[at - 1]?.room ?? this.reached[0]!.state[ROOM]!;
      const after = rest[at]!.room;
      return (
        this.distance(before, run[0]!.room) + this.distance(run.at(-1)!.room, after) - this.distance(before, after)
      );
    };
    this.machine.budget.spend(4 * rest.length);
    const present = detour(from);
    for (let at = from + direction; at >= 0 && at < rest.length; at += direction) {
      if (detour(at) < present)
        return this.adopt(rest.toSpliced(at, 0, ...run), Math.min(from, at), this.best.length - 1);
    }
    return false;
  }

  /** The fewest exits between two rooms, as if none were barred. */
  private distance(from: number, to: number): number {
    const distances = cached(this.distances, from, () => {
      const found = new Map([[from, 0]]);
      for (const [room, distance] of found)
        for (const { enters } of this.machine.opsLeaving(room))
          for (const next of enters) if (!found.has(next)) found.set(next, distance + 1);
      this.machine.budget.spend(10 * found.size);
      return found;
    });
    return distances.get(to) ?? this.machine.model.rooms.length;
  }

  /** Mere walking needs no waypoint. If the path depends on the very walks that it took, every step is one. */
  private findWaypoints(): boolean {
    const links = prefixesOf(this.best).slice(1);
    const waypointOf = ({ earlier, step }: Path): Waypoint => ({ room: earlier!.state[ROOM]!, step: step! });
    return (
      this.adopt(deedsOf(this.machine.model, this.best).map(waypointOf), 0) || this.adopt(links.map(waypointOf), 0)
    );
  }

  /** Plays waypoints that are the present ones up to `changedAt`, and keeps them if they will do. */
  private adopt(waypoints: readonly Waypoint[], changedAt: number, longest = this.best.length): boolean {
    const { machine } = this;
    const reached = this.reached.slice(0, changedAt + 1);
    let path = reached.at(-1)!;
    while (reached.length <= waypoints.length && !isOver(path.state)) {
      const { room, step } = waypoints[reached.length - 1]!;
      const there = walkTo(machine, path, room);
      // A change of route may bring the player to a character's room too soon.
      const ready = there && waitUntilAllowed(machine, there, step.op);
      const next = ready && followed(machine, ready, [step]);
      if (!next || next.length > longest) return false;
      path = next;
      reached.push(path);
    }
    if (!this.isAcceptable(path)) return false;
    [this.best, this.reached, this.waypoints] = [path, reached, waypoints.slice(0, reached.length - 1)];
    return true;
  }
}

/** The path with as much left out as a share of the budget allows. */
export function trimmed(machine: Machine, path: Path, share: number, isAcceptable: (path: Path) => boolean): Path {
  const shortener = new Shortener(machine, path, isAcceptable);
  machine.budget.attempt(share, () => shortener.trim());
  return shortener.best;
}
