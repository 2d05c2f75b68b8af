/** The strongly connected components of a graph, found by Tarjan's method as each part of it is first asked about. */
export class Components {
  private readonly found = new Map<number, readonly number[]>();

  constructor(private readonly neighbours: (node: number) => readonly number[]) {}

  /** The nodes that this one can reach and be reached from, lowest first. Each of them gives the same list. */
  of(node: number): readonly number[] {
    if (!this.found.has(node)) this.explore(node);
    return this.found.get(node)!;
  }

  private explore(root: number): void {
    const unfinished: number[] = [];
    const depths = new Map<number, number>();
    const visit = (node: number) => {
      const depth = unfinished.push(node) - 1;
      depths.set(node, depth);
      return { depth, lowest: depth, untried: [...this.neighbours(node)] };
    };
    // A stack and not a recursion, since a corridor may be thousands of rooms long.
    const stack = [visit(root)];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.untried.pop();
      if (next !== undefined) {
        if (!depths.has(next) && !this.found.has(next)) stack.push(visit(next));
        else if (!this.found.has(next)) top.lowest = Math.min(top.lowest, depths.get(next)!);
        continue;
      }
      stack.pop();
      if (top.lowest < top.depth) stack.at(-1)!.lowest = Math.min(stack.at(-1)!.lowest, top.lowest);
      else {
        const members = unfinished.splice(top.depth).sort((one, other) => one - other);
        for (const member of members) this.found.set(member, members);
      }
    }
  }
}
