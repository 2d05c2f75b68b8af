// What can be done with a run in any game, apart from playing it.
import type { VNode } from "preact";
import type { GameSession } from "../../runs/game-session.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../../ui/boxes/menu-entry.ts";
import { textPage } from "../../ui/boxes/page.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import { confirmAbandoning } from "../../ui/quit-menu.ts";
import { linkWith } from "../host/address.ts";
import { downloadRun } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { Button } from "./button.tsx";
import { COMMAND_KEY, commandDialog, type Send } from "./command-box.tsx";
import { Icon } from "./icons.tsx";

async function copyLink(host: Host, parameters: string): Promise<void> {
  const link = linkWith(parameters);
  try {
    await navigator.clipboard.writeText(link);
    const isShared = location.protocol !== "file:" && !["127.0.0.1", "localhost"].includes(location.hostname);
    const advice = parameters && `; a friend who has the page can add #${parameters} to its address`;
    const reach = isShared ? "" : ` It works only on this computer${advice}.`;
    host.showNotice(`The link is copied. It starts this same game from its beginning.${reach}`);
  } catch {
    host.act((modes) => modes.open(textPage("A link to this game", [link])));
  }
}

function linkEntry(host: Host, session: GameSession): MenuEntry {
  const parameters = host.linkTo(session);
  const entry = { key: "l", name: "Copy a link" };
  if (parameters !== undefined) {
    return { ...entry, description: "the same game, for a friend", choose: () => void copyLink(host, parameters) };
  }
  const why = [
    "This run was begun with content or options that this page does not have, so a link would start a different game.",
    "Download the save instead. It carries all that the run needs.",
  ];
  return {
    ...entry,
    description: "not for this run",
    choose: (modes) => modes.open(textPage("No link can start this game", why)),
  };
}

function runMenu(host: Host, send: Send | undefined): Menu {
  const { sessions, isPlaytest } = host;
  const session = sessions.session!;
  const isOn = session.status === "playing";
  const entries: (MenuEntry | false | undefined)[] = [
    {
      key: "q",
      name: isPlaytest ? "Back to the workshop" : isOn ? "Save and leave" : "Leave",
      description: "",
      choose: (modes) => sessions.leave(modes),
    },
    { key: "=", name: "Options", description: "theme and tips", choose: (modes) => modes.open(sessions.options()) },
    send && {
      key: COMMAND_KEY,
      name: "Type a command",
      description: "play in words",
      choose: (modes) => modes.open(commandDialog(host, send)),
    },
    !isPlaytest && linkEntry(host, session),
    {
      key: "d",
      name: "Download the save",
      description: "for a terminal, or another browser",
      choose: () => downloadRun(session, "save"),
    },
    {
      key: "r",
      name: "Download the replay",
      description: "to watch here, or in a terminal",
      choose: () => downloadRun(session, "replay"),
    },
    isOn &&
      !isPlaytest && {
        key: "A",
        name: "Abandon this run",
        description: "",
        choose: (modes) => modes.open(confirmAbandoning(session, sessions)),
      },
  ];
  return new Menu("This game", entryChoices(entries.filter((entry): entry is MenuEntry => Boolean(entry))));
}

interface RunButtonsProps {
  readonly host: Host;
  readonly help: (modes: ModeStack) => void;
  /** Given by a game that has no command box of its own. */
  readonly send?: Send;
}

export function RunButtons({ host, help, send }: RunButtonsProps): VNode {
  // Cancels any open cursor or question before the button acts.
  const fromPlay =
    (action: (modes: ModeStack) => void) =>
    (modes: ModeStack): void => {
      if (modes.all.length > 1) modes.press("Escape");
      action(modes);
    };
  return (
    <>
      <Button host={host} class="plain" label="Help" action={fromPlay(help)}>
        <Icon name="help" />
      </Button>
      <Button host={host} class="plain" label="Menu" action={fromPlay((modes) => modes.open(runMenu(host, send)))}>
        <Icon name="menu" />
      </Button>
    </>
  );
}
