// What can be known, without playing, of whether a pack can be won. The rest is for `sim` to measure.
import { highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { definite, listed, quoted } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Problem, Problems } from "../../../kit/problems.ts";
import { softened } from "../rules/odds.ts";
import { EQUIPMENT_SLOTS } from "../rules/slots.ts";
import { FISTS } from "../rules/stats.ts";
import type { Locate } from "./check-pack.ts";
import { isBoss, type MonsterKind, type Pack } from "./model.ts";
import { effectListsOf } from "./references.ts";
import { isSealed, MARK } from "./vault-map.ts";

/** A game that cannot be won can still be played, so its `severity` is for the caller to choose. */
export function checkWinnable(pack: Pack, locate: Locate, severity: Problem["severity"], problems: Problems): void {
  checkBossPlaces(pack, locate, problems);
  const bosses = bossesOf(pack);
  const healers = bosses.filter((boss) => outhealsBlows(pack, boss));
  const isHopeless = healers.length === bosses.length && !hasOtherHarm(pack);
  for (const boss of healers) {
    const at = locate(["monsters", boss.id, "on_hurt"], ["monsters", boss.id], ["remove"]);
    if (!at) continue;
    const fact = `${quoted(boss.id)} heals ${healingOf(boss)} after each blow, and no blow can do more than ${hardestBlow(pack, boss)}`;
    const result = isHopeless ? "the game cannot be won" : "blows and shots cannot kill it";
    const suggestion = 'lower the healing or give it a "chance", or add a stronger weapon';
    problems[isHopeless ? severity : "warning"](at, `${fact}, so ${result}`, suggestion);
  }
}

/** For a pack with no error: how it is won, and what is left to find out. */
export function describeWin(pack: Pack, simCommand: string): string[] {
  const names = bossesOf(pack).map(definite);
  return [
    `It is won by killing ${listed(names, "or")}, on level ${pack.levels.length}.`,
    `Only play can show how often. To have a bot try: ${simCommand}`,
  ];
}

function bossesOf(pack: Pack): MonsterKind[] {
  return Object.values(pack.monsters).filter(isBoss);
}

function checkBossPlaces(pack: Pack, locate: Locate, problems: Problems): void {
  for (const vault of Object.values(pack.vaults)) {
    const at = locate(["vaults", vault.id, "map"]);
    const marks = vault.map.join("").split(MARK.boss).length - 1;
    if (!at || marks === 0) continue;
    if (isSealed(vault)) {
      const message = `${quoted(vault.id)} has no door, so its "${MARK.boss}" is ignored and the boss starts elsewhere`;
      problems.warning(at, message, `put a door, "${MARK.door}", in its edge`);
    } else if (marks > 1) {
      problems.warning(
        at,
        `${quoted(vault.id)} has ${marks} places for the boss, and only the first is used`,
        `keep one "${MARK.boss}"`,
      );
    }
  }
}

/** The least that a monster is sure to heal after a blow. */
function healingOf({ onHurt }: MonsterKind): number {
  const certain = onHurt.filter(({ chance = 100 }) => chance === 100);
  return sum(
    certain.flatMap(({ heal, grow }) => [heal, grow]).map((dice) => (dice ? Math.max(0, lowestRoll(dice)) : 0)),
  );
}

/** An ambush does double, so a boss must be able to take that once. */
function outhealsBlows(pack: Pack, boss: MonsterKind): boolean {
  if (healingOf(boss) === 0) return false;
  const blow = hardestBlow(pack, boss);
  return healingOf(boss) >= blow && lowestRoll(boss.hp) > 2 * blow;
}

/** An upper bound on one blow or shot, with the best of every object and condition, or from any other monster. */
function hardestBlow(pack: Pack, boss: MonsterKind): number {
  const most = (values: number[]): number => Math.max(0, ...values);
  const objects = Object.values(pack.objects);
  const conditions = Object.values(pack.conditions);
  const gear = [...EQUIPMENT_SLOTS, "ammunition"].map((slot) =>
    most(objects.filter(({ type }) => type === slot).map(({ damage }) => highestRoll(damage))),
  );
  const monsters = Object.values(pack.monsters)
    .filter((kind) => !isBoss(kind))
    .flatMap(({ damage, moves, stages }) => [
      damage,
      ...[...moves, ...stages.flatMap((stage) => stage.moves ?? [])].flatMap((move) => move.damage ?? []),
    ]);
  const force = Math.max(highestRoll(FISTS) + sum(gear), most(monsters.map(highestRoll)));
  const bonus = sum(conditions.map(({ damage }) => Math.max(0, damage)));
  const defence = boss.defence + sum(conditions.map((condition) => Math.min(0, condition.defence)));
  // Under some moods, every blow is an ambush.
  return softened(force + bonus, defence) * (conditions.some(({ mood }) => mood) ? 2 : 1);
}

/** Whether anything but a blow or a shot takes hit points. Such harm does not set off `on_hurt`. */
function hasOtherHarm(pack: Pack): boolean {
  return (
    Object.values(pack.conditions).some(({ drain }) => drain > 0) ||
    effectListsOf(pack).some(([, effects]) => effects.some(({ harm, push, split }) => harm ?? push ?? split))
  );
}
