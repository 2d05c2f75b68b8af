// The shared menus, pages and questions, as dialogs.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise } from "../../kit/english.ts";
import type { Confirm } from "../../ui/boxes/confirm.ts";
import type { Menu } from "../../ui/boxes/menu.ts";
import type { Page } from "../../ui/boxes/page.ts";
import { keyLabel } from "../../ui/keys/keys.ts";
import type { Host } from "../host/host.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Scroller } from "./scroller.tsx";
import { classes, Lines, Prose, Styled } from "./text.tsx";

export function MenuBox({ host, menu }: { host: Host; menu: Menu }): VNode {
  const { choices } = menu;
  const notes = menu.options.notes?.() ?? [];
  const rows = choices.choices.map(({ key, label, choose }, index) => {
    const words = (
      <span class="words">
        <Styled line={label} />
      </span>
    );
    if (!choose) return <li class="row">{words}</li>;
    const follow = (): void => {
      choices.index = index;
    };
    return (
      <li>
        <Button
          host={host}
          class={classes("row", index === choices.index && "autofocus")}
          shortcut={key && keyLabel(key)}
          onFocus={follow}
          action={(modes) => menu.finish(choose, modes)}
        >
          {words}
        </Button>
      </li>
    );
  });
  return (
    <Dialog host={host} title={menu.title} dismiss={(modes) => menu.finish(undefined, modes)} focusKey={choices.index}>
      <div class="box-body">
        {notes.length > 0 && (
          <div class="prose notes">
            <Prose messages={notes} />
          </div>
        )}
        <ul class="rows">{rows}</ul>
      </div>
    </Dialog>
  );
}

interface PageProps {
  readonly host: Host;
  readonly page: Page;
  readonly class?: string;
  /** Shown in place of the page's own text. */
  readonly children?: ComponentChildren;
}

export function PageBox({ host, page, children, class: kind }: PageProps): VNode {
  const { title, text, lines, startAtEnd, topic } = page.options;
  const body = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (startAtEnd) body.current!.scrollTop = body.current!.scrollHeight;
  }, [startAtEnd]);
  const own = (): VNode => (text ? <Prose messages={text} /> : <Lines lines={lines!(Number.POSITIVE_INFINITY)} />);
  return (
    <Dialog
      host={host}
      title={title}
      class={classes(kind, topic === "help" && "wide")}
      dismiss={(modes) => page.finish(undefined, modes)}
    >
      <Scroller class="box-body prose autofocus" label={`${title}: text`} elementRef={body}>
        {children ?? own()}
      </Scroller>
      <div class="box-foot">
        {page.actions.map((action, index) => (
          <Button
            host={host}
            class={classes(index === page.chosen && action.act && "primary", action.name === "destroy" && "bad")}
            shortcut={
              index === page.chosen ? "Enter" : action.keys[0] === "Enter" ? undefined : keyLabel(action.keys[0] ?? "")
            }
            action={(modes) => page.finish(action, modes)}
          >
            {capitalise(action.name)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function ConfirmBox({ host, confirm }: { host: Host; confirm: Confirm }): VNode {
  const { title, text, keys } = confirm.question;
  const answer = (yes: boolean): VNode => (
    <Button
      host={host}
      class={classes(confirm.onYes === yes && "autofocus")}
      shortcut={yes ? keys[0] : "Esc"}
      action={(modes) => confirm.answer(yes, modes)}
    >
      {yes ? "Yes" : "No"}
    </Button>
  );
  return (
    <Dialog host={host} title={title} dismiss={(modes) => confirm.answer(false, modes)} focusKey={confirm.onYes}>
      <div class="box-body prose">
        <p>{text}</p>
      </div>
      <div class="box-foot">
        {answer(false)}
        {answer(true)}
      </div>
    </Dialog>
  );
}
