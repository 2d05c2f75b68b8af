// The menus that end in a command on one object.

import { entriesOf, isAimed, isUsable } from "../../games/dungeon/content/model.ts";
import {
  EQUIPMENT_SLOTS,
  INVENTORY_LABELS,
  LIGHT_SLOT,
  OFFHAND_SLOT,
  SLOT_LETTERS,
  slotsFor,
  WEAPON_SLOT,
} from "../../games/dungeon/rules/slots.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { conditionWords } from "../../games/dungeon/words/effects.ts";
import { describeItem } from "../../games/dungeon/words/items.ts";
import { ruleWords } from "../../games/dungeon/words/rules.ts";
import { capitalise } from "../../kit/english.ts";
import { type Choice, Menu } from "../boxes/menu.ts";
import { Page } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { itemLine, itemName } from "./labels.ts";
import { aim } from "./places.ts";

/** `slot` is the object's name in a command: a digit or a letter. */
type Pick = (item: Item, slot: string, modes: ModeStack) => void;

function packChoices(view: DungeonView, pick: Pick, fits: (item: Item) => boolean = () => true): Choice[] {
  return view.inventory.flatMap((item, slot) =>
    item && fits(item)
      ? [
          {
            key: INVENTORY_LABELS[slot]!,
            label: itemLine(view, item),
            choose: (modes: ModeStack) => pick(item, INVENTORY_LABELS[slot]!, modes),
          },
        ]
      : [],
  );
}

/** What lies underfoot is offered first. Its key is the one that would pick it up. */
function floorChoices({ view, keys }: DungeonUi, pick: Pick, fits: (item: Item) => boolean): Choice[] {
  const first = view.underfoot.find(fits);
  return view.underfoot.flatMap((item, index) =>
    fits(item)
      ? {
          key: item === first ? (keys.keysOf("pickup")[0] ?? "") : "",
          label: [span("here: ", "accent"), ...itemLine(view, item)],
          choose: (modes: ModeStack) => pick(item, `here ${index}`, modes),
        }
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
      choose: item ? (modes: ModeStack) => pick(item, key, modes) : undefined,
    };
  });
}

function openMenu(ui: DungeonUi, modes: ModeStack, title: string, choices: readonly Choice[], none: string): void {
  if (choices.some((choice) => choice.choose)) modes.open(new Menu(title, choices));
  else ui.remark(none);
}

function sending(ui: DungeonUi, verb: string): Pick {
  return (_, slot, modes) => ui.send(`${verb} ${slot}`, modes);
}

function isWearable(view: DungeonView, item: Item): boolean {
  return EQUIPMENT_SLOTS.includes(view.kindOf(item).type);
}

/** Wears an object. It asks which slot only for a ring, when both are taken. */
function wearing(ui: DungeonUi): Pick {
  const { view } = ui;
  return (item, slot, modes) => {
    const slots = slotsFor(view.kindOf(item).type);
    if (slots.length < 2 || slots.some((place) => !view.equipment[place])) return ui.send(`wear ${slot}`, modes);
    const choices = equipmentChoices(view, sending(ui, `wear ${slot}`)).filter((_, place) => slots.includes(place));
    modes.open(new Menu("In place of which?", choices));
  };
}

function canUse(view: DungeonView, item: Item): boolean {
  const kind = view.kindOf(item);
  return isUsable(kind) || kind.type === "ammunition";
}

/** Uses an object, after asking for a target or a lesson if it needs one. */
function using(ui: DungeonUi): Pick {
  const { view } = ui;
  return (item, slot, modes) => {
    const kind = view.kindOf(item);
    const lessons = entriesOf(view.content.conditions, kind.teaches).map((lesson, index) => ({
      key: String(index + 1),
      label: [
        span(lesson.name.padEnd(16)),
        span(
          conditionWords(lesson) || lesson.rules.map((rule) => ruleWords(view.content, rule, "you")).join("; "),
          "good",
        ),
      ],
      choose: () => ui.send(`use ${slot} ${lesson.id}`, modes),
    }));
    if (lessons.length > 1) modes.open(new Menu("Become which, for good?", lessons));
    else if (isAimed(kind) || kind.type === "ammunition")
      aim(ui, modes, `use ${slot}`, ["use", "zap"], isAimed(kind) ? { item } : undefined);
    else ui.send(`use ${slot}`, modes);
  };
}

/** An object's description, with the keys for whatever can be done with it where it is. */
export function inspecting(ui: DungeonUi): Pick {
  const { view } = ui;
  return (item, slot, modes) => {
    const inPack = view.inventory.includes(item);
    const itemActions: [id: string, name: string, Pick, boolean][] = [
      ["wear", "wear", wearing(ui), inPack && isWearable(view, item)],
      ["use", "use", using(ui), inPack && canUse(view, item)],
      ["drop", "drop", sending(ui, "drop"), inPack],
      ["destroy", "destroy", sending(ui, "destroy"), inPack],
      ["takeoff", "take off", sending(ui, "takeoff"), view.equipment.includes(item)],
    ];
    const possible = itemActions.filter(([, , , can]) => can);
    const actions = possible.map(([id, name, pick]) => ({
      keys: ui.keys.keysOf(id),
      name,
      act: (later: ModeStack) => pick(item, slot, later),
    }));
    modes.open(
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

export function listPack(ui: DungeonUi, modes: ModeStack): void {
  const choices = packChoices(ui.view, inspecting(ui));
  const rows = choices.length > 0 ? choices : [{ label: [span(EMPTY_PACK, "dim")] }];
  modes.open(new Menu(`Pack: ${choices.length} of ${ui.view.inventory.length} slots`, rows, LISTING));
}

export function listEquipment(ui: DungeonUi, modes: ModeStack): void {
  modes.open(new Menu("Equipment", equipmentChoices(ui.view, inspecting(ui)), LISTING));
}

export function chooseToInspect(ui: DungeonUi, modes: ModeStack): void {
  const { view } = ui;
  const worn = equipmentChoices(view, inspecting(ui)).filter((choice) => choice.choose);
  openMenu(ui, modes, "Inspect what?", [...packChoices(view, inspecting(ui)), ...worn], "You have nothing to inspect.");
}

export function chooseToWear(ui: DungeonUi, modes: ModeStack): void {
  const fits = (item: Item): boolean => isWearable(ui.view, item);
  const [here, carried] = [floorChoices(ui, wearing(ui), fits), packChoices(ui.view, wearing(ui), fits)];
  // A tool is carried for digging, and is no reason to ask.
  const hasSpare = ui.view.inventory.some((item) => item && fits(item) && item.dig === 0);
  if (here.length === 1 && !hasSpare) here[0]!.choose!(modes);
  else openMenu(ui, modes, "Wear what?", [...here, ...carried], "You carry nothing that can be worn.");
}

export function chooseToUse(ui: DungeonUi, modes: ModeStack): void {
  const { view } = ui;
  // Shots have a key of their own, so they come last.
  const choices = [
    ...floorChoices(ui, using(ui), (item) => isUsable(view.kindOf(item))),
    ...packChoices(view, using(ui), (item) => isUsable(view.kindOf(item))),
    ...packChoices(view, using(ui), (item) => canUse(view, item) && !isUsable(view.kindOf(item))),
  ];
  openMenu(ui, modes, "Use what?", choices, "You carry nothing that can be used.");
}

export function chooseToZap(ui: DungeonUi, modes: ModeStack): void {
  const choices = packChoices(ui.view, using(ui), (item) => isAimed(ui.view.kindOf(item)));
  openMenu(ui, modes, "Aim what?", choices, "You carry nothing that can be aimed.");
}

/** A stone and the hero's flame come first, since those are what is mostly thrown. */
export function chooseToThrow(ui: DungeonUi, modes: ModeStack): void {
  const { view, keys } = ui;
  const throwing = (item: Item | undefined, what: string, later: ModeStack): void =>
    aim(ui, later, `throw ${what}`, ["throw"], { item });
  const stone = {
    key:
      keys
        .keysOf("throw")
        .find((key) => /^[a-z]$/i.test(key) && !INVENTORY_LABELS.slice(0, view.inventory.length).includes(key)) ?? "*",
    label: [span("a loose stone"), span("  makes a noise, and breaks what is frail", "dim")],
    choose: (later: ModeStack) => throwing(undefined, "stone", later),
  };
  const light = view.equipment[LIGHT_SLOT];
  const flame =
    light && view.kindOf(light).flame
      ? [
          {
            key: SLOT_LETTERS[LIGHT_SLOT]!,
            label: [...itemName(view, light), span("  sets fire to what it lands on", "dim")],
            choose: (later: ModeStack) => throwing(light, "light", later),
          },
        ]
      : [];
  const carried = packChoices(view, throwing, (item) => view.kindOf(item).type !== "wand");
  modes.open(new Menu("Throw what?", [stone, ...flame, ...carried]));
}

export function chooseToTakeOff(ui: DungeonUi, modes: ModeStack): void {
  openMenu(
    ui,
    modes,
    "Take off what?",
    equipmentChoices(ui.view, sending(ui, "takeoff")),
    "You have nothing equipped.",
  );
}

export function chooseToDrop(ui: DungeonUi, modes: ModeStack): void {
  openMenu(ui, modes, "Drop what?", packChoices(ui.view, sending(ui, "drop")), EMPTY_PACK);
}

export function chooseToDestroy(ui: DungeonUi, modes: ModeStack): void {
  openMenu(ui, modes, "Destroy what, for good?", packChoices(ui.view, sending(ui, "destroy")), EMPTY_PACK);
}
