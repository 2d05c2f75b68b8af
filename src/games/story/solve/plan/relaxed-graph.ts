// The story relaxed: a graph of what makes what possible, supposing that nothing that has once held is ever lost.
// All that real play can bring about is reached in this graph too. So what the graph does not reach is impossible.
import { cached, memoised } from "../../../../kit/memo.ts";
import { FALSE, type Formula, given, negate, passes, rewrite, type Test, TRUE, testsOf } from "../model/formula.ts";
import {
  constantOf,
  ENDING,
  isBranch,
  isWalk,
  type Model,
  type Op,
  type Program,
  ROOM,
  roomsEntered,
  type Statement,
  statementsIn,
  variablesWritten,
  type Write,
} from "../model/model.ts";
import { type RoomGroup, RoomGroups } from "../model/room-groups.ts";
import { usageOf } from "../model/usage.ts";

/** An operation, to be done in one of these rooms. With no operation, it is the passing of a turn. */
export interface Task {
  readonly op: Op | undefined;
  readonly rooms: RoomGroup;
  /** It counts as progress. A walk does not, nor does an event that settles nothing, such as a character's step. */
  readonly isDeed: boolean;
}

/** A node is reached once `needs` of its `inputs` are. */
export interface GraphNode {
  readonly index: number;
  readonly needs: number;
  readonly inputs: GraphNode[];
  readonly outputs: number[];
  /** Set if reaching the node takes a turn. */
  readonly task: Task | undefined;
}

/** A node for a test, which is reached from the start if the test passes. For a `here`, `rooms` says where. */
export interface TestNode {
  readonly test: Test;
  readonly rooms: RoomGroup;
  readonly node: GraphNode;
  /**
   * The test is that a thing lies beside the one being handled, as a lamp may. That both lie in one group of rooms makes
   * this possible but not likely, so a plan counts on it only if there is no other way.
   */
  readonly isUnlikely: boolean;
}

interface Writer {
  readonly write: Write;
  readonly node: GraphNode;
  readonly rooms: RoomGroup;
}

export const relaxedGraphOf = memoised((model: Model) => new RelaxedGraph(model));

export class RelaxedGraph {
  readonly nodes: GraphNode[] = [];
  readonly always = this.add(0, []);
  readonly win = this.add(1, []);
  /** By room: the player may enter it. */
  readonly arriving: readonly GraphNode[];
  /** By room: the player may be in it. */
  readonly inRoom: readonly GraphNode[];
  readonly tests: TestNode[] = [];
  /** Each block of statements may run. */
  readonly programs = new Map<Program, GraphNode>();
  /** By variable, each write to it and the node at which that runs. */
  readonly writers: Writer[][];
  private readonly groups: RoomGroups;
  private readonly unlikely = new Set<Test>();
  private readonly byKey = new Map<string, GraphNode>();
  private readonly byFormula = new Map<RoomGroup, Map<Formula, GraphNode>>();
  private readonly byGroup = new Map<RoomGroup, GraphNode>();

  constructor(private readonly model: Model) {
    this.groups = new RoomGroups(model);
    this.writers = model.variables.map(() => []);
    this.arriving = model.rooms.map(() => this.add(1, []));
    this.inRoom = this.arriving.map((arrival) => this.add(1, [arrival]));
    for (const op of model.ops) for (const rooms of this.groupsFor(op)) this.addOp(op, rooms);
    for (const [room, program] of model.arrivals.entries())
      if (program.length > 0) this.addProgram(program, this.arriving[room]!, this.groups.single(room));
    for (const statement of model.eachTurn) this.addEvent(statement);
    // The list grows during this loop, since a swap makes a test of one thing depend on the same test of another.
    for (const test of this.tests) for (const writer of this.writers[test.test.variable]!) this.connect(writer, test);
  }

  /** An operation that can be done anywhere is split by the rooms that it tells apart, or where a thing is wanted. */
  private groupsFor(op: Op): readonly RoomGroup[] {
    if (op.room !== undefined) return [this.groups.single(op.room)];
    const usage = usageOf(this.model);
    const dropped = usage.writesOf(op).filter((write) => write.kind === "move" && constantOf(write) === undefined);
    return this.groups.splitBy([
      ...usage.testsIn(op).filter(({ variable }) => variable === ROOM),
      ...dropped.flatMap(({ variable }) => usage.readings[variable]!.map(({ test }) => test)),
    ]);
  }

  private addOp(op: Op, rooms: RoomGroup): void {
    const handled = op.operator.move.id.split(" ");
    const isOfOtherThing = ({ kind, variable }: Test): boolean =>
      kind === "here" && !handled.includes(this.model.variables[variable]!.id);
    const guard = rewrite(this.within(op.guard, rooms), isOfOtherThing, (test) => {
      const copy = { ...test };
      if (rooms.members.size > 1) this.unlikely.add(copy);
      return copy;
    });
    if (guard === FALSE) return;
    const node = this.add(2, [this.nodeOfGroup(rooms), this.nodeOf(guard, rooms)], { op, rooms, isDeed: !isWalk(op) });
    this.addProgram(op.program, node, rooms);
  }

  /** What happens by itself is a task too, since the player may have to go somewhere and wait for it. */
  private addEvent(statement: Statement): void {
    const conditions = statementsIn([statement]).flatMap((each) => (each.kind === "if" ? testsOf(each.condition) : []));
    for (const rooms of this.groups.splitBy(conditions.filter(({ variable }) => variable === ROOM)))
      this.addProgram([statement], this.nodeOfGroup(rooms), rooms, true);
  }

  private addProgram(program: Program, cause: GraphNode, start: RoomGroup, isEvent = false): void {
    const isTask = isEvent && !program.every(isBranch);
    const isDeed = isTask && program.some((each) => usageOf(this.model).settles(each));
    const node = isTask ? this.add(1, [cause], { op: undefined, rooms: start, isDeed }) : cause;
    link(
      node,
      cached(this.programs, program, () => this.add(1, [])),
    );
    let rooms = start;
    for (const statement of program) {
      if (statement.kind === "if") {
        const condition = this.within(statement.condition, rooms);
        for (const [index, arm] of [condition, negate(condition)].entries()) {
          const branch = statement.branches[index]!;
          if (arm !== FALSE && branch.length > 0)
            this.addProgram(branch, this.add(2, [node, this.nodeOf(arm, rooms)]), rooms, isEvent);
        }
      } else if (isBranch(statement))
        for (const branch of statement.branches) this.addProgram(branch, node, rooms, isEvent);
      else this.addWrite({ write: statement, node, rooms });
      if (roomsEntered([statement]).length > 0) rooms = this.groups.everywhere;
    }
  }

  private addWrite(writer: Writer): void {
    const { write, node } = writer;
    for (const variable of variablesWritten(write)) this.writers[variable]!.push(writer);
    if (write.kind === "enter") link(node, this.arriving[write.room]!);
    if (write.kind === "set" && write.variable === ENDING && this.model.isWin[write.value]) link(node, this.win);
  }

  /** The rooms of a group are alike to every test that it was split by, so any one of them stands for all. */
  private within(formula: Formula, rooms: RoomGroup): Formula {
    return rooms === this.groups.everywhere ? formula : given(formula, ROOM, rooms.first);
  }

  private nodeOfGroup(rooms: RoomGroup): GraphNode {
    if (rooms === this.groups.everywhere) return this.always;
    return cached(this.byGroup, rooms, () => this.anyRoom(rooms.members));
  }

  private anyRoom(rooms: Iterable<number>): GraphNode {
    const nodes = Array.from(rooms, (room) => this.inRoom[room]!);
    return nodes.length === 1 ? nodes[0]! : this.add(1, nodes);
  }

  private nodeOf(formula: Formula, rooms: RoomGroup): GraphNode {
    if (formula === TRUE) return this.always;
    const known = cached(this.byFormula, rooms, () => new Map());
    return cached(known, formula, () => {
      if (formula.kind !== "several") return this.nodeOfTest(formula, rooms);
      return this.add(
        formula.least,
        formula.parts.map((part) => this.nodeOf(part, rooms)),
      );
    });
  }

  private nodeOfTest(test: Test, rooms: RoomGroup): GraphNode {
    const { kind, variable, wanted } = test;
    // These are taken to be always possible: to be somewhere else, and to hold more things or fewer.
    if (((variable === ROOM || kind === "here") && !wanted) || this.model.variables[variable]!.kind === "load")
      return this.always;
    if (variable === ROOM && test.kind === "among") return this.anyRoom(test.values);
    const detail = test.kind === "among" ? [...test.values] : test.kind === "atLeast" ? test.value : rooms.id;
    const isUnlikely = this.unlikely.has(test);
    return cached(this.byKey, `${variable} ${kind} ${wanted} ${detail} ${isUnlikely}`, () => {
      const node = this.add(1, []);
      this.tests.push({ test, rooms, node, isUnlikely });
      return node;
    });
  }

  /** Links a write to a test that it may make pass. */
  private connect({ write, node, rooms }: Writer, target: TestNode): void {
    const { test } = target;
    const alongWith = (other: GraphNode): void => link(this.add(2, [node, other]), target.node);
    const value = constantOf(write);
    if (write.kind === "swap") {
      const variable = write.variable === test.variable ? write.other : write.variable;
      alongWith(this.nodeOfTest({ ...test, variable }, target.rooms));
    } else if (write.kind === "add") {
      if (write.amount > 0 === test.wanted) link(node, target.node);
    } else if (value === undefined) {
      const suits = (room: number): boolean =>
        test.kind === "here" ? target.rooms.members.has(room) : passes(test, room, room);
      for (const room of rooms.members) {
        if (!suits(room)) continue;
        link(node, target.node);
        break;
      }
    } else if (test.kind === "here") {
      if (target.rooms.members.has(value)) alongWith(this.inRoom[value]!);
    } else if (passes(test, value, 0)) link(node, target.node);
  }

  private add(needs: number, inputs: readonly GraphNode[], task?: Task): GraphNode {
    const node = { index: this.nodes.length, needs, inputs: [], outputs: [], task };
    this.nodes.push(node);
    for (const input of inputs) link(input, node);
    return node;
  }
}

function link(input: GraphNode, output: GraphNode): void {
  output.inputs.push(input);
  input.outputs.push(output.index);
}
