// Sorts rooms into groups that some tests cannot tell apart, so that work done for one room holds for its whole group.
import { cached } from "../../../../kit/memo.ts";
import type { Test } from "./formula.ts";
import type { Model } from "./model.ts";

export interface RoomGroup {
  readonly id: number;
  readonly first: number;
  readonly members: ReadonlySet<number>;
}

/** The same rooms always give the same group, so groups can be compared and used as keys. */
export class RoomGroups {
  readonly everywhere: RoomGroup;
  private readonly groups = new Map<string, RoomGroup>();
  private readonly splits = new Map<string, readonly RoomGroup[]>();

  constructor({ rooms }: Model) {
    this.everywhere = this.groupOf([...rooms.keys()]);
  }

  single(room: number): RoomGroup {
    return this.groupOf([room]);
  }

  splitBy(tests: readonly Test[]): readonly RoomGroup[] {
    const named = tests.flatMap((test) =>
      test.kind === "among" ? [[...test.values].filter((place) => place >= 0)] : [],
    );
    const lists = new Map(named.filter((rooms) => rooms.length > 0).map((rooms) => [rooms.join(), new Set(rooms)]));
    return cached(this.splits, [...lists.keys()].sort().join(" "), () => {
      const alike = new Map<string, number[]>();
      for (const room of this.everywhere.members)
        cached(alike, Array.from(lists.values(), (list) => Number(list.has(room))).join(""), () => []).push(room);
      return [...alike.values()].map((rooms) => this.groupOf(rooms));
    });
  }

  private groupOf(rooms: readonly number[]): RoomGroup {
    return cached(this.groups, rooms.join(), () => ({
      id: this.groups.size,
      first: rooms[0]!,
      members: new Set(rooms),
    }));
  }
}
