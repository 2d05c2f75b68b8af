// The menus that end in a command on one object.
import { entriesOf, isAimed, isUsable } from "../../games/dungeon/content/model.ts";
import {
  EQUIPMENT_SLOTS,
  OFFHAND_SLOT,
  PACK_LABELS,
  SLOT_LETTERS,
  slotsFor,
  WEAPON_SLOT,
} from "../../games/dungeon/rules/slots.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { conditionWords } from "../../games/dungeon/words/effects.ts";
import { describeItem } from "../../games/dungeon/words/items.ts";
import { capitalise } from "../../kit/english.ts";
import { type Choice, Menu } from "../boxes/menu.ts";
import { Page } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import type { Stage } from "../stage.ts";
import { itemLine } from "./labels.ts";
import { aim } from "./places.ts";
import type { Session } from "./session.ts";

/** `slot` is the object's name in a command: a digit or a letter. */
type Pick = (item: Item, slot: string, stage: Stage) => void;

function packChoices(view: DungeonView, pick: Pick, fits: (item: Item) => boolean = () => true): Choice[] {
  return view.pack.flatMap((item, slot) =>
    item && fits(item)
      ? [
          {
            key: PACK_LABELS[slot]!,
            label: itemLine(view, item),
            choose: (stage: Stage) => pick(item, PACK_LABELS[slot]!, stage),
          },
        ]
      : [],
  );
}

function equipmentChoices(view: DungeonView, pick: Pick): Choice[] {
  const weapon = view.equipment[WEAPON_SLOT];
  return view.equipment.map((item, slot) => {
    const key = SLOT_LETTERS[slot]!;
    const empty =
      slot === OFFHAND_SLOT && weapon && view.kindOf(weapon).twoHanded ? "(both hands hold the weapon)" : "-";
    return {
      key,
      label: [span(EQUIPMENT_SLOTS[slot]!.padEnd(11), "dim"), ...(item ? itemLine(view, item) : [span(empty, "dim")])],
      choose: item ? (stage: Stage) => pick(item, key, stage) : undefined,
    };
  });
}

function offer(session: Session, stage: Stage, title: string, choices: readonly Choice[], none: string): void {
  if (choices.some((choice) => choice.choose)) stage.open(new Menu(title, choices));
  else session.remark(none);
}

function sending(session: Session, verb: string): Pick {
  return (_, slot, stage) => session.send(`${verb} ${slot}`, stage);
}

function isWearable(view: DungeonView, item: Item): boolean {
  return EQUIPMENT_SLOTS.includes(view.kindOf(item).type);
}

/** Asks which hand only when both rings are worn. */
function wearing(session: Session): Pick {
  const { view } = session;
  return (item, slot, stage) => {
    const slots = slotsFor(view.kindOf(item).type);
    if (slots.length < 2 || slots.some((place) => !view.equipment[place])) return session.send(`wear ${slot}`, stage);
    const choices = equipmentChoices(view, sending(session, `wear ${slot}`)).filter((_, place) =>
      slots.includes(place),
    );
    stage.open(new Menu("In place of which?", choices));
  };
}

function canUse(view: DungeonView, item: Item): boolean {
  const kind = view.kindOf(item);
  return isUsable(kind) || kind.type === "ammunition";
}

/** Goes on to ask for a target or a lesson, if the object needs one. */
function using(session: Session): Pick {
  const { view } = session;
  return (item, slot, stage) => {
    const kind = view.kindOf(item);
    const lessons = entriesOf(view.content.conditions, kind.teaches).map((lesson, index) => ({
      key: String(index + 1),
      label: [span(lesson.name.padEnd(16)), span(conditionWords(lesson), "good")],
      choose: () => session.send(`use ${slot} ${lesson.id}`, stage),
    }));
    if (lessons.length > 1) stage.open(new Menu("Become which, for good?", lessons));
    else if (isAimed(kind) || kind.type === "ammunition") aim(session, stage, `use ${slot}`, ["use", "zap"], kind);
    else session.send(`use ${slot}`, stage);
  };
}

/** An object's description, with the keys for whatever can be done with it where it is. */
export function inspecting(session: Session): Pick {
  const { view } = session;
  return (item, slot, stage) => {
    const inPack = view.pack.includes(item);
    const deeds: [id: string, name: string, Pick, boolean][] = [
      ["wear", "wear", wearing(session), inPack && isWearable(view, item)],
      ["use", "use", using(session), inPack && canUse(view, item)],
      ["drop", "drop", sending(session, "drop"), inPack],
      ["destroy", "destroy", sending(session, "destroy"), inPack],
      ["takeoff", "take off", sending(session, "takeoff"), view.equipment.includes(item)],
    ];
    const possible = deeds.filter(([, , , can]) => can);
    const actions = possible.map(([id, name, pick]) => ({
      keys: session.keys.keysOf(id),
      name,
      act: (later: Stage) => pick(item, slot, later),
    }));
    stage.open(
      new Page({
        title: capitalise(view.kindOf(item).name),
        text: describeItem(view, item),
        widest: 64,
        actions: [...actions, { keys: ["Escape", "Enter"], name: "close" }],
      }),
    );
  };
}

const EMPTY_PACK = "Your pack is empty.";
const LISTING = { footer: "[Enter] inspect  [Esc] close" };

export function listPack(session: Session, stage: Stage): void {
  const choices = packChoices(session.view, inspecting(session));
  const rows = choices.length > 0 ? choices : [{ label: [span(EMPTY_PACK, "dim")] }];
  stage.open(new Menu(`Pack: ${choices.length} of ${session.view.pack.length} slots`, rows, LISTING));
}

export function listEquipment(session: Session, stage: Stage): void {
  stage.open(new Menu("Equipment", equipmentChoices(session.view, inspecting(session)), LISTING));
}

export function chooseToInspect(session: Session, stage: Stage): void {
  const { view } = session;
  const worn = equipmentChoices(view, inspecting(session)).filter((choice) => choice.choose);
  offer(
    session,
    stage,
    "Inspect what?",
    [...packChoices(view, inspecting(session)), ...worn],
    "You have nothing to inspect.",
  );
}

export function chooseToWear(session: Session, stage: Stage): void {
  const choices = packChoices(session.view, wearing(session), (item) => isWearable(session.view, item));
  offer(session, stage, "Wear what?", choices, "You carry nothing that can be worn.");
}

export function chooseToUse(session: Session, stage: Stage): void {
  const { view } = session;
  // Shots have a key of their own, so they come last.
  const choices = [
    ...packChoices(view, using(session), (item) => isUsable(view.kindOf(item))),
    ...packChoices(view, using(session), (item) => canUse(view, item) && !isUsable(view.kindOf(item))),
  ];
  offer(session, stage, "Use what?", choices, "You carry nothing that can be used.");
}

export function chooseToZap(session: Session, stage: Stage): void {
  const choices = packChoices(session.view, using(session), (item) => isAimed(session.view.kindOf(item)));
  offer(session, stage, "Aim what?", choices, "You carry nothing that can be aimed.");
}

export function chooseToTakeOff(session: Session, stage: Stage): void {
  offer(
    session,
    stage,
    "Take off what?",
    equipmentChoices(session.view, sending(session, "takeoff")),
    "You have nothing equipped.",
  );
}

export function chooseToDrop(session: Session, stage: Stage): void {
  offer(session, stage, "Drop what?", packChoices(session.view, sending(session, "drop")), EMPTY_PACK);
}

export function chooseToDestroy(session: Session, stage: Stage): void {
  offer(session, stage, "Destroy what, for good?", packChoices(session.view, sending(session, "destroy")), EMPTY_PACK);
}

export function chooseToPickUp(session: Session, stage: Stage): void {
  const { view } = session;
  if (view.underfoot.length < 2) {
    session.send("pickup", stage);
    return;
  }
  const take =
    (which: string | number) =>
    (later: Stage): void =>
      session.send(`pickup ${which}`, later);
  const each = view.underfoot.map((item, index) => ({
    key: index < 10 ? String(index) : "",
    label: itemLine(view, item),
    choose: take(index),
  }));
  stage.open(new Menu("Pick up what?", [...each, { key: ",", label: [span("all of it")], choose: take("all") }]));
}
