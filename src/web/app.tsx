import { type ComponentChild, Fragment, type VNode } from "preact";
import { Confirm } from "../ui/boxes/confirm.ts";
import { Menu } from "../ui/boxes/menu.ts";
import { Page } from "../ui/boxes/page.ts";
import { DungeonScreen } from "../ui/dungeon/screen.ts";
import { MazeScreen } from "../ui/maze/screen.ts";
import type { Mode } from "../ui/mode-stack.ts";
import { DungeonPlay } from "./dungeon/dungeon-play.tsx";
import { Ending } from "./dungeon/ending.tsx";
import { DungeonHelp } from "./dungeon/help.tsx";
import { ComponentMode } from "./host/component-mode.ts";
import type { Host } from "./host/host.ts";
import { MazeHelp } from "./maze/help.tsx";
import { MazePlay } from "./maze/maze-play.tsx";
import { ConfirmBox, MenuBox, PageBox } from "./parts/boxes.tsx";

/** The stage's modes, each as the page shows it. */
export function App({ host }: { host: Host }): VNode {
  const { all: stack } = host.modes;
  return (
    <Fragment key={identityOf(stack[0] ?? host)}>
      {stack.map((mode) => (
        <Fragment key={identityOf(mode)}>{shown(host, mode)}</Fragment>
      ))}
    </Fragment>
  );
}

/** A cursor has nothing of its own to show. The screen beneath it draws it. */
function shown(host: Host, mode: Mode): ComponentChild {
  if (mode instanceof ComponentMode) return mode.render();
  if (mode instanceof DungeonScreen) return <DungeonPlay host={host} screen={mode} />;
  if (mode instanceof MazeScreen) return <MazePlay host={host} screen={mode} />;
  if (mode instanceof Menu) return <MenuBox host={host} menu={mode} />;
  if (mode instanceof Confirm) return <ConfirmBox host={host} confirm={mode} />;
  if (!(mode instanceof Page)) return undefined;
  const [screen] = host.modes.all;
  const { topic } = mode.options;
  if (topic === "dungeon ending") return <Ending host={host} page={mode} screen={screen as DungeonScreen} />;
  return (
    <PageBox host={host} page={mode}>
      {topic === "dungeon help" ? <DungeonHelp keys={(screen as DungeonScreen).keys} /> : undefined}
      {topic === "maze help" ? <MazeHelp screen={screen as MazeScreen} /> : undefined}
    </PageBox>
  );
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

function identityOf(thing: object): number {
  if (!identities.has(thing)) identities.set(thing, ++lastIdentity);
  return identities.get(thing)!;
}
