import { capitalise, counted } from "../../kit/english.ts";
import { type Message, say } from "../../kit/message.ts";
import { explain, type Problem } from "../../kit/problems.ts";
import { type Choice, Menu } from "../boxes/menu.ts";
import { Page } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import type { ModeStack } from "../mode-stack.ts";
import { OPTION_NAMES, OPTION_VALUES, type OptionName, optionWord, type SettingsStore } from "./settings.ts";

const LABELS: Readonly<Record<OptionName, string>> = {
  theme: "Theme",
  colour: "Colours",
  ascii: "ASCII only",
  tips: "Tips",
};

function problemMessages(problems: readonly Problem[]): Message[] {
  return problems.map((problem) => {
    const text = problem.line === undefined ? explain(problem) : `line ${problem.line}: ${explain(problem)}`;
    return say(capitalise(text), "warning");
  });
}

/** What is wrong with the stored settings. A host opens it over its first screen. */
export function settingsProblemsPage({ where = "", problems }: SettingsStore): Page {
  return new Page({
    title: "Your settings need mending",
    text: [say(where), say(""), ...problemMessages(problems)],
    footer: "[Enter] go on",
  });
}

/** The menu of options. Choosing one changes it to its next value at once. */
export function optionsMenu(settings: SettingsStore, highlighted = 0): Menu {
  const options = OPTION_NAMES.map((name, index): Choice => {
    const values: readonly (string | boolean)[] = OPTION_VALUES[name];
    const value = settings.current[name];
    const shown = OPTION_VALUES[name].map((each) =>
      each === value ? span(`[${optionWord(each)}]`, "accent", true) : span(` ${optionWord(each)} `, "dim"),
    );
    const shift = (by: number, modes: ModeStack): void => {
      settings.change({ [name]: values.at((values.indexOf(value) + by) % values.length) });
      modes.open(optionsMenu(settings, index));
    };
    return {
      key: String(index + 1),
      label: [span(LABELS[name].padEnd(11)), ...shown],
      brief: [span(LABELS[name].padEnd(11)), span(optionWord(value), "accent", true)],
      shift,
      choose: (modes) => shift(1, modes),
    };
  });
  const reading: Choice = {
    label: [span(`Read about ${counted(settings.problems.length, "problem")}`)],
    choose: (modes) => modes.open(settingsProblemsPage(settings)),
  };
  const done: Choice = { label: [span("Done")], choose() {} };
  const notes = (): Message[] => {
    const { where, unsaved, problems } = settings;
    return [
      ...(unsaved ? [say(`This lasts only until you quit: ${unsaved}.`, "bad")] : []),
      ...(where ? [say(`These, and your keys, are set in ${where}`, "quiet")] : []),
      ...problemMessages(problems),
    ];
  };
  return new Menu("Options", [...options, ...(settings.problems.length > 0 ? [reading] : []), done], {
    footer: "[←→] change  [Esc] close",
    highlighted,
    notes,
  });
}
