import type { MazeEvent } from "../../games/maze/rules/state.ts";
import type { MazeView } from "../../games/maze/view.ts";
import { mapPicture } from "../../games/maze/words/narrate.ts";
import { type Message, say } from "../../kit/message.ts";
import { type Reply, Run } from "../../runs/run.ts";

export type MazeRun = Run<MazeEvent, MazeView>;

/** For line play that scrolls each answer away. Every answer must then bring a map, a refusal too. */
export class RunWithMap extends Run<MazeEvent, MazeView> {
  override prose(reply: Reply<MazeEvent>): Message[] {
    const words = super.prose(reply);
    if (reply.leaving || words.some(({ tone }) => tone === "picture")) return words;
    return [...mapPicture(this.view), say(""), ...words];
  }
}
