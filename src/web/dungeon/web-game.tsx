import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import type { Host } from "../host/host.ts";
import { PageBox } from "../parts/boxes.tsx";
import type { WebGame } from "../web-game.ts";
import { StaticMap } from "./canvas.tsx";
import { DungeonPlay } from "./dungeon-play.tsx";
import { Ending } from "./ending.tsx";
import { DungeonHelp } from "./help.tsx";
import { acrossTheMiddle, titleScene } from "./title-scene.ts";

function TitleArt({ host }: { host: Host }): VNode {
  const scene = useMemo(titleScene, []);
  return (
    <StaticMap
      host={host}
      class="picture"
      level={scene}
      frame={acrossTheMiddle}
      label="Something is digging towards a lamplit room"
    />
  );
}

export const DUNGEON_WEB: WebGame<DungeonScreen> = {
  icon: "pick",
  tagline: "A roguelike, whose monsters dig through the walls.",
  render: (host, _, screen) => <DungeonPlay host={host} screen={screen} />,
  renderPage(host, page, screen) {
    if (page.options.topic === "ending") return <Ending host={host} page={page} screen={screen} />;
    return (
      <PageBox host={host} page={page}>
        <DungeonHelp keys={screen.keys} />
      </PageBox>
    );
  },
  renderTitleArt: (host) => <TitleArt host={host} />,
};
