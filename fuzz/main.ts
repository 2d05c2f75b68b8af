import { Argument, Command } from "commander";
import { wholeNumber } from "../src/cli/options.ts";
import { counted } from "../src/kit/english.ts";
import { GAME_NAMES, type GameName } from "../src/kit/game.ts";
import { Progress } from "../src/terminal/progress.ts";
import { fuzz } from "./campaign.ts";

const MOST = 1e12;

new Command("npm run fuzz --")
  .description("Send random commands through each game, and check its invariants after every one.")
  .addArgument(new Argument("[games...]", "which games (default: all)").choices(GAME_NAMES))
  .option("--seed <n>", "the seed of the first game", wholeNumber(0, MOST), 1)
  .option("--count <n>", "how many commands for each", wholeNumber(1, MOST), 1_000_000)
  .action((names: GameName[], { seed, count }: { seed: number; count: number }) => {
    for (const name of names.length > 0 ? names : GAME_NAMES) {
      const began = performance.now();
      const progress = new Progress();
      let reported = 0;
      const { games, commands, accepted, faults } = fuzz(name, seed, count, (soFar) => {
        progress.show(`${name}: ${soFar.commands} commands`);
        for (; reported < soFar.faults.length; reported++) {
          progress.clear();
          console.error(`${soFar.faults[reported]}\n`);
        }
      });
      progress.clear();
      const seconds = Math.round((performance.now() - began) / 1000);
      const played = `${commands} commands (${accepted} accepted) in ${counted(games, "game")} and ${seconds} s`;
      console.log(`${name}: ${played}, with ${counted(faults.length, "fault")}`);
      if (faults.length > 0) process.exitCode = 1;
    }
  })
  .parse();
