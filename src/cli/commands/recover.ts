import type { Command } from "commander";
import { oneLine } from "../../kit/text.ts";
import { GameSession } from "../../runs/game-session.ts";
import { openAbandoned } from "../../runs/open-save.ts";
import { runInWords } from "../../runs/save-conflict.ts";
import { listAbandoned } from "../../runs/saves/abandoned.ts";
import { usageFailure } from "../failure.ts";
import { wholeNumber, withExamples } from "../options.ts";
import { commandToResume } from "../play/resume-command.ts";
import { persistenceFor } from "../play/storage.ts";

export function addRecover(program: Command): void {
  const command = program
    .command("recover")
    .description("bring back a run that was abandoned or replaced")
    .argument("[number]", 'its number in "undercroft saves", where the latest is 1', wholeNumber(1, 1000), 1)
    .action(recover);
  withExamples(command, "undercroft recover", "undercroft recover 2");
}

/** It asks nothing, because a run that is in the way can be brought back in its turn. */
function recover(number: number): void {
  const persistence = persistenceFor("everything");
  const abandoned = listAbandoned(persistence.storage);
  const run = abandoned[number - 1];
  if (!run) {
    const what = abandoned.length > 0 ? `there is no abandoned run ${number}` : "there are no abandoned runs";
    throw usageFailure(what, '"undercroft saves" lists what is kept');
  }
  const outcome = openAbandoned(persistence, run);
  const session = outcome instanceof GameSession ? outcome : outcome.startAnew();
  const { metadata } = session.snapshot()!;
  session.leave();
  if (session.trouble) throw session.trouble;
  for (const notice of session.takeNotices()) console.error(oneLine(notice));
  console.log(oneLine(`Brought back: ${runInWords(metadata)}.`));
  if (!(outcome instanceof GameSession)) {
    console.log(oneLine(`It replaces ${runInWords(outcome.saved)}, which "undercroft recover" brings back.`));
  }
  console.log(oneLine(`To go on: ${commandToResume(persistence.storage, run.slot, session.launch)}`));
}
