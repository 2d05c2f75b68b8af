// What can be done with a run in any game, apart from playing it.
import type { VNode } from "preact";
import { Menu } from "../../ui/boxes/menu.ts";
import { textPage } from "../../ui/boxes/page.ts";
import { described, type Entry } from "../../ui/lobby/front-menus.ts";
import { confirmAbandoning } from "../../ui/lobby/quit-menu.ts";
import type { Stage } from "../../ui/stage.ts";
import { downloadRun } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { Button } from "./button.tsx";
import { COMMAND_KEY, commandSheet, type Send } from "./command-box.tsx";
import { Icon } from "./icons.tsx";

async function copyLink(host: Host): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    const isShared = location.protocol !== "file:" && location.hostname !== "127.0.0.1";
    const reach = isShared
      ? ""
      : ` It works only on this computer; a friend who has the page can add ${location.hash} to its address.`;
    host.tell(`The link is copied. It starts this same game from its beginning.${reach}`);
  } catch {
    host.act((stage) => stage.open(textPage("A link to this game", [location.href])));
  }
}

function runMenu(host: Host, send: Send | undefined): Menu {
  const { lobby, isTrial } = host;
  const sitting = lobby.sitting!;
  const isOn = sitting.status === "playing";
  const entries: (Entry | false | undefined)[] = [
    {
      key: "q",
      name: isTrial ? "Back to the workshop" : isOn ? "Save and leave" : "Leave",
      about: "",
      choose: (stage) => lobby.leave(stage),
    },
    { key: "=", name: "Options", about: "theme and tips", choose: (stage) => stage.open(lobby.options()) },
    send && {
      key: COMMAND_KEY,
      name: "Type a command",
      about: "play in words",
      choose: (stage) => stage.open(commandSheet(host, send)),
    },
    !isTrial && {
      key: "l",
      name: "Copy a link",
      about: "the same game, for a friend",
      choose: () => void copyLink(host),
    },
    {
      key: "d",
      name: "Download the save",
      about: "for a terminal, or another browser",
      choose: () => downloadRun(sitting, "save"),
    },
    {
      key: "r",
      name: "Download the replay",
      about: "to watch in a terminal",
      choose: () => downloadRun(sitting, "replay"),
    },
    isOn &&
      !isTrial && {
        key: "A",
        name: "Abandon this run",
        about: "",
        choose: (stage) => stage.open(confirmAbandoning(lobby)),
      },
  ];
  return new Menu("This game", described(entries.filter((entry): entry is Entry => Boolean(entry))));
}

interface RunButtonsProps {
  readonly host: Host;
  readonly help: (stage: Stage) => void;
  /** Given by a game that has no command box of its own. */
  readonly send?: Send;
}

export function RunButtons({ host, help, send }: RunButtonsProps): VNode {
  // Whatever was being aimed or asked is given up first.
  const fromPlay =
    (deed: (stage: Stage) => void) =>
    (stage: Stage): void => {
      if (stage.stack.length > 1) stage.press("Escape");
      deed(stage);
    };
  return (
    <>
      <Button host={host} class="plain" label="Help" does={fromPlay(help)}>
        <Icon name="help" />
      </Button>
      <Button host={host} class="plain" label="Menu" does={fromPlay((stage) => stage.open(runMenu(host, send)))}>
        <Icon name="menu" />
      </Button>
    </>
  );
}
