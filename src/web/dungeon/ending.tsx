import type { VNode } from "preact";
import { counted } from "../../kit/english.ts";
import type { Page } from "../../ui/boxes/page.ts";
import { unusedItemLines } from "../../ui/dungeon/ending.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import { downloadRun } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { PageBox } from "../parts/boxes.tsx";
import { Button } from "../parts/button.tsx";
import { Lines, Prose } from "../parts/text.tsx";

export function Ending({
  host,
  page,
  screen: { view, session },
}: {
  host: Host;
  page: Page;
  screen: DungeonScreen;
}): VNode {
  const { points, assisted } = session.game.summarise(view);
  return (
    <PageBox host={host} page={page} class={`ending ${view.run.status}`}>
      <p class="points">{assisted ? "An assisted run" : counted(points, "point")}</p>
      <Prose messages={page.options.text!} />
      <Lines lines={unusedItemLines(view)} />
      <p class="downloads">
        <Button host={host} class="link" action={() => downloadRun(session, "account")}>
          Download the account
        </Button>
        <Button host={host} class="link" action={() => downloadRun(session, "replay")}>
          Download the replay
        </Button>
      </p>
    </PageBox>
  );
}
