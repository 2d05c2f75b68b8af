// What the running page can read of its own file.
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import type { PageParts } from "./page-file.ts";

function textOf(id: string): string {
  return document.getElementById(id)!.textContent;
}

export function ownEmbeddedGame(): EmbeddedGame | undefined {
  return (JSON.parse(textOf("offer")) as EmbeddedGame | null) ?? undefined;
}

export function ownParts(): PageParts {
  const policy = document.getElementById("policy")!.getAttribute("content")!;
  return {
    policy,
    startUpStyle: textOf("start-up-style"),
    style: textOf("style"),
    program: textOf("program"),
    unpacker: textOf("unpacker"),
  };
}

/** Starts this same program as a worker. `main.ts` finds no document there, and so waits for jobs. */
export function startWorker(): Worker {
  const address = URL.createObjectURL(new Blob([textOf("unpacked")], { type: "text/javascript" }));
  const worker = new Worker(address);
  URL.revokeObjectURL(address);
  return worker;
}
