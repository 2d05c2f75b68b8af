// What can be known, without playing, of whether a pack can be won. The rest is for `sim` to measure.
import { highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { definite, listed, quoted } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Problem, Problems } from "../../../kit/problems.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { possibleBosses } from "../generate/route.ts";
import { softened } from "../rules/odds.ts";
import { EQUIPMENT_SLOTS } from "../rules/slots.ts";
import { FISTS } from "../rules/stats.ts";
import type { Locate } from "./check-pack.ts";
import { entryOf, isBoss, type MonsterKind, type Pack, worksWhenCarried } from "./model.ts";
import { actionListsOf, effectListsOf, referencesOf } from "./references.ts";
import { isSealed, MARK } from "./vault-map.ts";

/** Something that shuts one way to win. */
interface Obstacle {
  /** Where it may be written, the likeliest first. */
  readonly paths: readonly Path[];
  readonly fact: string;
  /** What follows from it, if the game may still be won. */
  readonly result: string;
  readonly suggestion: string;
  /** Nothing in the pack can get round it. */
  readonly isFinal: boolean;
}

/** A game that cannot be won can still be played, so its `severity` is for the caller to choose. */
export function checkWinnable(pack: Pack, locate: Locate, severity: Problem["severity"], problems: Problems): void {
  checkBossPlaces(pack, locate, problems);
  const obstacles = [
    ...possibleBosses(pack).map((boss) => obstacleToKilling(pack, boss)),
    ...winningEffects(pack).map((path) => obstacleToEffect(pack, path)),
  ];
  const isHopeless = obstacles.every((obstacle) => obstacle?.isFinal);
  for (const { paths, fact, result, suggestion } of obstacles.filter((obstacle) => obstacle !== undefined)) {
    const at = locate(...paths, ["remove"]);
    if (!at) continue;
    if (isHopeless) problems[severity](at, `${fact}, so the game cannot be won`, suggestion);
    else problems.warning(at, `${fact}, so ${result}`, suggestion);
  }
}

/** For a pack with no error: how it is won, and what is left to find out. */
export function describeWin(pack: Pack, simCommand: string): string[] {
  const bosses = possibleBosses(pack).map(definite);
  const effects = winningEffects(pack).map((path) => path.join("."));
  const drawn = bosses.length > 1 ? ", whichever the run draws" : "";
  const ways = [
    ...(bosses.length > 0 ? [`by killing ${listed(bosses, "or")}${drawn}, on level ${pack.levels.length}`] : []),
    ...(effects.length > 0 ? [`by the "win" in ${listed(effects, "or")}`] : []),
  ];
  return [`It is won ${ways.join(", or ")}.`, `Only play can show how often. To have a bot try: ${simCommand}`];
}

/** The fields that hold a `win` effect. A shared effect counts where it is used. */
function winningEffects(pack: Pack): Path[] {
  return effectListsOf(pack).flatMap(([path, effects]) =>
    path[0] !== "effects" && effects.some(({ win }) => win) ? [path] : [],
  );
}

/** A `win` cannot happen if it belongs to an object that never appears, or each of its rules asks for one. */
function obstacleToEffect(pack: Pack, path: Path): Obstacle | undefined {
  const actions = actionListsOf(pack).find(([other]) => other.join() === path.join())?.[1] ?? [];
  const lacked = actions
    .filter(({ effects }) => effects.some(({ win }) => win))
    .map(({ if: { carrying = [], wearing = [] } = {} }) =>
      [...carrying, ...wearing].find((id) => !canAppear(pack, id)),
    );
  const holder = path[0] === "objects" && !canAppear(pack, String(path[1])) ? String(path[1]) : undefined;
  const id = holder ?? (lacked.includes(undefined) ? undefined : lacked[0]);
  if (id === undefined) return undefined;
  return {
    paths: [["objects", id, "rarity"], ["objects", id], path],
    fact: `${quoted(id)} is needed to win but never appears`,
    result: "that way to win is shut",
    suggestion: 'list it in the "places" of a level, or in what a monster "carries"',
    isFinal: true,
  };
}

/** Whether a level may draw an object, or anything places, carries or wears it. */
function canAppear(pack: Pack, id: string): boolean {
  const kind = entryOf(pack.objects, id);
  if (!kind) return false;
  const supplies = ({ path }: { path: Path }): boolean =>
    path.some((step) => ["places", "carries", "wears", "legend"].includes(String(step)));
  // Treasure in a vault is drawn from deeper levels, so the object's depth rules nothing out.
  return kind.rarity > 0 || referencesOf(pack).some((reference) => reference.id === id && supplies(reference));
}

function obstacleToKilling(pack: Pack, boss: MonsterKind): Obstacle | undefined {
  const paths = (field: string): Path[] => [
    ["monsters", boss.id, field],
    ["monsters", boss.id],
  ];
  if (boss.rules.some((rule) => rule.when === "hurt" && rule.damage === 0 && !rule.if)) {
    return {
      paths: paths("rules"),
      fact: `${quoted(boss.id)} takes no harm from anything`,
      result: "it cannot be killed",
      suggestion: 'give its rule an "if", to leave it a weakness',
      isFinal: true,
    };
  }
  if (!outhealsBlows(pack, boss)) return undefined;
  return {
    paths: paths("on_hurt"),
    fact: `${quoted(boss.id)} heals ${healingOf(boss)} after each blow, and no blow can do more than ${hardestBlow(pack, boss)}`,
    result: "blows and shots cannot kill it",
    suggestion: 'lower the healing or give it a "chance", or add a stronger weapon',
    isFinal: !hasOtherHarm(pack),
  };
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
  const carried = sum(
    objects
      .filter((kind) => kind.type === "relic" || worksWhenCarried(kind))
      .map(({ damage }) => Math.max(0, highestRoll(damage))),
  );
  const bonus = sum(conditions.map(({ damage }) => Math.max(0, damage)));
  const defence = boss.defence + sum(conditions.map((condition) => Math.min(0, condition.defence)));
  // Under some moods, and in sleep, every blow is an ambush.
  const hasAmbushes =
    conditions.some(({ mood }) => mood) ||
    effectListsOf(pack).some(([, effects]) => effects.some(({ sleep }) => sleep));
  const rules = [pack.hero, boss, ...objects, ...conditions].flatMap((holder) => holder.rules);
  const scale = rules.reduce((product, { damage = 100 }) => product * Math.max(1, damage / 100), 1);
  return Math.ceil(softened(force + carried + bonus, defence) * (hasAmbushes ? 2 : 1) * scale);
}

/** Whether anything but a blow or a shot takes hit points. Such harm does not set off `on_hurt`. */
function hasOtherHarm(pack: Pack): boolean {
  return (
    Object.values(pack.conditions).some(({ drain }) => drain > 0) ||
    effectListsOf(pack).some(([, effects]) => effects.some(({ harm, push, split }) => harm ?? push ?? split))
  );
}
