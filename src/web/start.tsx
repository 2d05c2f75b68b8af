import { render } from "preact";
import { App } from "./app.tsx";
import { Host } from "./host/host.ts";
import { listenToKeys } from "./host/keyboard.ts";
import { ownEmbeddedGame } from "./page/own-page.ts";
import { PAGE_SCREENS } from "./screens.tsx";

const root = document.getElementById("app")!;
const host: Host = new Host(PAGE_SCREENS, ownEmbeddedGame(), () => render(<App host={host} />, root));

root.replaceChildren();
listenToKeys(host);
void host.start();
