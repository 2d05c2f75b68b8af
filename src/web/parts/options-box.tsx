import type { VNode } from "preact";
import { capitalise } from "../../kit/english.ts";
import { OPTION_VALUES, type Options } from "../../ui/settings/settings.ts";
import type { ComponentMode } from "../host/component-mode.ts";
import type { Host } from "../host/host.ts";
import { dialogMode } from "./dialog.tsx";

/** The browser's dialog of options. A change applies at once. */
export function optionsDialog(host: Host): ComponentMode {
  const { settings } = host;
  const theme = (value: Options["theme"] | undefined): VNode => (
    <label>
      <input
        type="radio"
        name="theme"
        class={value === settings.chosen.theme ? "autofocus" : undefined}
        checked={value === settings.chosen.theme}
        onChange={() => host.act(() => settings.change({ theme: value }))}
      />
      {capitalise(value?.replace("high-", "high ") ?? "as the system has it")}
    </label>
  );
  return dialogMode(host, "Options", () => (
    <div class="box-body choices">
      <fieldset>
        <legend>Theme</legend>
        {[undefined, ...OPTION_VALUES.theme].map(theme)}
      </fieldset>
      <label>
        <input
          type="checkbox"
          checked={settings.current.tips}
          onChange={({ currentTarget }) => host.act(() => settings.change({ tips: currentTarget.checked }))}
        />
        Show tips in the dungeon
      </label>
      {settings.unsaved && <p class="bad">This lasts only until the page is closed: {settings.unsaved}.</p>}
    </div>
  ));
}
