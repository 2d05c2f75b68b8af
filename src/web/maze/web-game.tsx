import type { MazeScreen } from "../../ui/maze/screen.ts";
import { PageBox } from "../parts/boxes.tsx";
import type { WebGame } from "../web-game.ts";
import { MazeHelp } from "./help.tsx";
import { MazePlay } from "./maze-play.tsx";

export const MAZE_WEB: WebGame<MazeScreen> = {
  icon: "maze",
  tagline: "Find the way out of rooms that you cannot see.",
  render: (host, _, screen) => <MazePlay host={host} screen={screen} />,
  renderPage: (host, page, screen) => (
    <PageBox host={host} page={page}>
      <MazeHelp screen={screen} />
    </PageBox>
  ),
};
