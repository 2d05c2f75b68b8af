import { capitalise, counted } from "../kit/english.ts";
import { explain, type Problem } from "../kit/problems.ts";
import { type Choice, Menu } from "./menu.ts";
import { Page } from "./page.ts";
import { OPTION_NAMES, OPTION_VALUES, type OptionName, optionWord, type SettingsStore } from "./settings.ts";
import { type Line, paragraph, span } from "./styled.ts";

const LABELS: Readonly<Record<OptionName, string>> = {
  theme: "Theme",
  colour: "Colours",
  ascii: "ASCII only",
  tips: "Tips",
};

const WIDEST_NOTE = 68;

function problemLines(problems: readonly Problem[], width: number): Line[] {
  return problems.flatMap((problem) => {
    const text = problem.line === undefined ? explain(problem) : `line ${problem.line}: ${explain(problem)}`;
    return paragraph(capitalise(text), width, "warning");
  });
}

/** What is wrong with the stored settings. A host opens it over its first screen. */
export function settingsProblemsPage({ where = "", problems }: SettingsStore): Page {
  return new Page({
    title: "Your settings need mending",
    lines: (width) => [...paragraph(where, width), [], ...problemLines(problems, width)],
    footer: "[Enter] go on",
  });
}

/** Choosing an option steps it on to its next value, at once. `names` are those that mean something to this host. */
export function optionsMenu(settings: SettingsStore, names = OPTION_NAMES, highlighted = 0): Menu {
  const options = names.map((name, index): Choice => {
    const values: readonly (string | boolean)[] = OPTION_VALUES[name];
    const value = settings.current[name];
    const shown = OPTION_VALUES[name].map((each) =>
      each === value ? span(`[${optionWord(each)}]`, "accent", true) : span(` ${optionWord(each)} `, "dim"),
    );
    return {
      key: String(index + 1),
      label: [span(LABELS[name].padEnd(11)), ...shown],
      brief: [span(LABELS[name].padEnd(11)), span(optionWord(value), "accent", true)],
      choose(stage) {
        settings.change({ [name]: values[(values.indexOf(value) + 1) % values.length] });
        stage.open(optionsMenu(settings, names, index));
      },
    };
  });
  const reading: Choice = {
    label: [span(`Read about ${counted(settings.problems.length, "problem")}`)],
    choose: (stage) => stage.open(settingsProblemsPage(settings)),
  };
  const done: Choice = { label: [span("Done")], choose() {} };
  const notes = (room: number): Line[] => {
    const { where, unsaved, problems } = settings;
    const width = Math.min(room, WIDEST_NOTE);
    return [
      ...(unsaved ? paragraph(`This lasts only until you quit: ${unsaved}.`, width, "bad") : []),
      ...(where ? paragraph(`These, and your keys, are set in ${where}`, width, "dim") : []),
      ...problemLines(problems, width),
    ];
  };
  return new Menu("Options", [...options, ...(settings.problems.length > 0 ? [reading] : []), done], {
    footer: "[Enter] change  [Esc] close",
    highlighted,
    notes,
  });
}
