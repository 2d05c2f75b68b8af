// Writes RLG327 descriptions out as a pack that plays as they do.
import { Document, isScalar, isSeq, visit } from "yaml";
import { type Dice, formatDice } from "../../../kit/dice.ts";
import type { Effect } from "../content/effect-model.ts";
import { type MonsterKind, type ObjectKind, type Pack, ROLLED } from "../content/model.ts";
import { PACK_FORMAT } from "../content/schema.ts";
import { COURSE_HERO_HP, courseLevel, type Descriptions, fallbackBosses, NO_OUTFIT } from "./with-descriptions.ts";

function dice(value: Dice): string | number {
  return value.count === 0 ? value.base : formatDice(value);
}

function common({ name, colours, rarity, text }: MonsterKind | ObjectKind, own: object): object {
  return { name, ...own, colour: colours.length === 1 ? colours[0] : colours, rarity, ...(text && { text }) };
}

function monsterEntry(kind: MonsterKind): object {
  const { glyph, hp, speed, damage, traits } = kind;
  return common(kind, {
    glyph,
    hp: dice(hp),
    speed: dice(speed),
    damage: dice(damage),
    ...(traits.length > 0 && { traits }),
  });
}

function effectEntry(effect: Effect): object {
  return Object.fromEntries(
    Object.entries(effect).map(([part, value]) => [
      part,
      typeof value === "object" && "sides" in value ? dice(value) : value,
    ]),
  );
}

function objectEntry(kind: ObjectKind): object {
  const numbers = (["damage", ...ROLLED] as const)
    .map((name) => [name, dice(kind[name])])
    .filter(([, value]) => value !== 0);
  return common(kind, {
    type: kind.type,
    ...(kind.twoHanded && { two_handed: true }),
    ...(kind.artifact && { artifact: true }),
    ...Object.fromEntries(numbers),
    ...(kind.use.length > 0 && { use: kind.use.map(effectEntry) }),
  });
}

export function convertDescriptions(base: Pack, { monsters, objects }: Descriptions): string {
  const bosses = monsters ? fallbackBosses(base, monsters).map(({ id }) => [id, { extends: id }]) : [];
  const document = new Document(
    {
      format: PACK_FORMAT,
      hero: { ...(monsters && { hp: COURSE_HERO_HP }), ...(objects && NO_OUTFIT) },
      ...(objects && { kits: Object.fromEntries(Object.keys(base.kits).map((id) => [id, NO_OUTFIT])) }),
      levels: base.levels.map(() => courseLevel({ monsters, objects })),
      remove: { ...(monsters && { monsters: "all" }), ...(objects && { objects: "all" }) },
      ...(monsters && {
        monsters: Object.fromEntries([...monsters.map((kind) => [kind.id, monsterEntry(kind)]), ...bosses]),
      }),
      ...(objects && { objects: Object.fromEntries(objects.map((kind) => [kind.id, objectEntry(kind)])) }),
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(_, map, path) {
      map.flow = isSeq(path.at(-1));
    },
  });
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}
