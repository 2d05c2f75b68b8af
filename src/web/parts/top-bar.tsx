import type { ComponentChildren, VNode } from "preact";
import { printable } from "../../kit/text.ts";
import { downloadRun } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icons.tsx";

interface TopBarProps {
  readonly host: Host;
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Buttons for its right-hand end. */
  readonly children?: ComponentChildren;
}

/** The bar at the top of every screen but the title, with the host's notices beneath it. */
export function TopBar({ host, title, subtitle, children }: TopBarProps): VNode {
  const leave = host.isPlaytest
    ? "Back to the workshop"
    : host.sessions.session
      ? "Save and go to the title"
      : "Go to the title";
  return (
    <header>
      <div class="top-bar">
        <Button host={host} class="plain home" label={leave} action={(modes) => host.sessions.leave(modes)}>
          <Icon name="arch" />
        </Button>
        <div class="names">
          <h1>{printable(title)}</h1>
          <p class="subtitle">{subtitle && printable(subtitle)}</p>
        </div>
        {host.isPlaytest && (
          <Button host={host} class="back" action={(modes) => host.sessions.leave(modes)}>
            Back to the workshop
          </Button>
        )}
        {children}
      </div>
      <Notices host={host} />
    </header>
  );
}

export function Notices({ host }: { host: Host }): VNode {
  const {
    notice,
    sessions: { session },
  } = host;
  return (
    <div role="alert">
      {session?.trouble && (
        <p class="notice error">
          <span>
            <b>Not saved:</b> {session.trouble.message} in {session.trouble.place}.
          </span>
          <Button host={host} action={() => downloadRun(session, "save")}>
            Download the save
          </Button>
        </p>
      )}
      {notice && (
        <p class="notice">
          <span>{notice}</span>
          <Button host={host} class="plain" label="Dismiss" action={() => host.showNotice(undefined)}>
            <Icon name="close" />
          </Button>
        </p>
      )}
    </div>
  );
}
