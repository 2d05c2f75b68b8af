// Game after game of random commands, until there have been enough.
import type { GameName } from "../src/kit/game.ts";
import { dungeonTarget } from "./dungeon.ts";
import { mazeTarget } from "./maze.ts";
import { playAtRandom, type TargetFactory } from "./random-play.ts";
import { storyTarget } from "./story.ts";

const TARGETS: Readonly<Record<GameName, TargetFactory>> = {
  dungeon: dungeonTarget,
  maze: mazeTarget,
  story: storyTarget,
};

const LONGEST_GAME = 400;
const MOST_FAULTS = 10;
const COMMANDS_SHOWN = 8;

interface Campaign {
  games: number;
  commands: number;
  accepted: number;
  /** Each says what went wrong, and how to repeat it. */
  readonly faults: string[];
}

/** Game N of a campaign has the seed `seed + N`, so a campaign that starts from that seed plays it first. */
export function fuzz(name: GameName, seed: number, count: number, onGame?: (soFar: Campaign) => void): Campaign {
  const campaign: Campaign = { games: 0, commands: 0, accepted: 0, faults: [] };
  while (campaign.commands < count && campaign.faults.length < MOST_FAULTS) {
    const ownSeed = seed + campaign.games++;
    const most = Math.min(LONGEST_GAME, count - campaign.commands);
    const sent: string[] = [];
    try {
      campaign.accepted += playAtRandom(TARGETS[name], `${ownSeed}`, most, (command) => sent.push(command));
    } catch (error) {
      const lines = [
        `${name}, seed ${ownSeed}, command ${sent.length}: ${error instanceof Error ? error.stack : error}`,
        `The last commands: ${JSON.stringify(sent.slice(-COMMANDS_SHOWN))}`,
        `To repeat it: npm run fuzz -- ${name} --seed ${ownSeed} --count ${Math.max(1, sent.length)}`,
      ];
      campaign.faults.push(lines.join("\n"));
    }
    campaign.commands += sent.length;
    onGame?.(campaign);
  }
  return campaign;
}
