import { type ComponentChild, Fragment, type VNode } from "preact";
import { Confirm } from "../ui/boxes/confirm.ts";
import { Menu } from "../ui/boxes/menu.ts";
import { Page } from "../ui/boxes/page.ts";
import { isGameScreen } from "../ui/game-ui.ts";
import type { Mode } from "../ui/mode-stack.ts";
import { WEB_GAMES } from "./catalogue.ts";
import { ComponentMode } from "./host/component-mode.ts";
import type { Host } from "./host/host.ts";
import { ConfirmBox, MenuBox, PageBox } from "./parts/boxes.tsx";
import { useClickGuard } from "./parts/click-guard.ts";
import { useGameFocus } from "./parts/focus.ts";

/** Renders every mode on the stack, from the bottom up. */
export function App({ host }: { host: Host }): VNode {
  const { all: stack } = host.modes;
  useClickGuard(host);
  useGameFocus(host);
  return (
    <Fragment key={identityOf(stack[0] ?? host)}>
      {stack.map((mode) => (
        <Fragment key={identityOf(mode)}>{renderMode(host, mode)}</Fragment>
      ))}
    </Fragment>
  );
}

/** Gives nothing for a mode such as a cursor, which the screen beneath it draws. */
function renderMode(host: Host, mode: Mode): ComponentChild {
  if (mode instanceof ComponentMode) return mode.render();
  if (isGameScreen(mode)) return WEB_GAMES[mode.session.game.name].render(host, mode.session, mode);
  if (mode instanceof Menu) return <MenuBox host={host} menu={mode} />;
  if (mode instanceof Confirm) return <ConfirmBox host={host} confirm={mode} />;
  return mode instanceof Page ? renderPage(host, mode) : undefined;
}

/** A page with a topic is laid out by the game whose screen is beneath it. */
function renderPage(host: Host, page: Page): VNode {
  const [screen] = host.modes.all;
  const custom =
    page.options.topic && isGameScreen(screen) && WEB_GAMES[screen.session.game.name].renderPage?.(host, page, screen);
  return custom || <PageBox host={host} page={page} />;
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

function identityOf(thing: object): number {
  if (!identities.has(thing)) identities.set(thing, ++lastIdentity);
  return identities.get(thing)!;
}
