import type { Monster } from "../board.ts";
import type { Weapon } from "../rules/odds.ts";

type Wordings = readonly string[];

const MEETINGS: Readonly<Record<Monster, Wordings>> = {
  kobold: ["A kobold springs at you, all teeth!", "A kobold drops from a ledge, knife first!"],
  ogre: ["An ogre gets up, and goes on getting up!", "An ogre looks round, still chewing!"],
  dragon: ["The floor uncoils. It is a dragon!", "An eye the size of a shield opens. A dragon!"],
};

const WINS: Readonly<Record<Weapon, Partial<Record<Monster, Wordings>>>> = {
  sling: {
    kobold: ["Your stone cracks home, and the kobold is dead.", "One stone misses. The next kills the kobold."],
    ogre: ["One stone, right between the eyes. The ogre falls dead.", "Your very last stone kills the ogre."],
  },
  sword: {
    kobold: ["One stroke, and the kobold is dead.", "It leaps onto your sword. The kobold is dead."],
    ogre: ["You duck the club and thrust. The ogre falls dead.", "Three hard blows, and the ogre is dead."],
  },
};

const EATEN: Wordings = ["The dragon eats you in one bite.", "The dragon roasts you, then eats you."];

const LOSSES: Readonly<Record<Weapon, Readonly<Record<Monster, Wordings>>>> = {
  sling: {
    kobold: ["Your stone flies wide, and the kobold kills you.", "You fumble the stone. The kobold kills you."],
    ogre: ["Your stone bounces off. The ogre kills you with one swing.", "The ogre catches your stone, and kills you."],
    dragon: EATEN,
  },
  sword: {
    kobold: ["You slip, of all things, and the kobold kills you."],
    ogre: ["Your blade sticks in the club, and the ogre kills you."],
    dragon: EATEN,
  },
};

/** The monster's entrance and the fight's outcome. `variety` is any whole number, and picks the wording. */
export function fightText(monster: Monster, weapon: Weapon, won: boolean, variety: number): [string, string] {
  const meetings = MEETINGS[monster];
  const outcomes = (won ? WINS : LOSSES)[weapon][monster]!;
  return [meetings[variety % meetings.length]!, outcomes[(variety >> 1) % outcomes.length]!];
}
