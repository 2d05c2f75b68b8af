/** A priority queue that gives back the entry with the lowest `cost` first. */
export class Heap<Entry extends { readonly cost: number }> {
  private readonly entries: Entry[] = [];

  get size(): number {
    return this.entries.length;
  }

  push(entry: Entry): void {
    const { entries } = this;
    let index = entries.length;
    while (index > 0 && entries[(index - 1) >> 1]!.cost > entry.cost) {
      entries[index] = entries[(index - 1) >> 1]!;
      index = (index - 1) >> 1;
    }
    entries[index] = entry;
  }

  pop(): Entry | undefined {
    const { entries } = this;
    const first = entries[0];
    const last = entries.pop();
    if (entries.length === 0) return first;
    let index = 0;
    for (let child = 1; child < entries.length; child = 2 * index + 1) {
      if (child + 1 < entries.length && entries[child + 1]!.cost < entries[child]!.cost) child++;
      if (entries[child]!.cost >= last!.cost) break;
      entries[index] = entries[child]!;
      index = child;
    }
    entries[index] = last!;
    return first;
  }
}
