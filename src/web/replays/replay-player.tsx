import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printable } from "../../kit/text.ts";
import { type Replay, readReplay } from "../../runs/replays/replay-file.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { GAME_UIS } from "../../ui/catalogue.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import { KEYS_TO_STOP_WATCHING, PLAYBACK_KEYS, Playback } from "../../ui/replays/playback.ts";
import { faultPage } from "../../ui/sessions/session-manager.ts";
import { pushHistoryEntry } from "../host/address.ts";
import { ComponentMode } from "../host/component-mode.ts";
import { download } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Icon, type IconName } from "../parts/icons.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { Prose } from "../parts/text.tsx";
import { TopBar } from "../parts/top-bar.tsx";
import { Transcript } from "../parts/transcript.tsx";
import { CapturedScreen } from "./captured-screen.tsx";
import "./replay.css";

const EXCHANGES_SHOWN = 20;

const TOGGLES = {
  playing: { label: "Pause", icon: "pause" },
  paused: { label: "Play", icon: "play" },
  over: { label: "Play again", icon: "again" },
} as const;

interface PlayerProps {
  readonly host: Host;
  readonly playback: Playback;
}

function Controls({ host, playback }: PlayerProps): VNode {
  const { at, last, state, speed, frame } = playback;
  const control = (label: string, icon: IconName, action: () => void, turned = 0): VNode => (
    <Button host={host} label={label} action={action}>
      <Icon name={icon} turned={turned} />
    </Button>
  );
  return (
    <div class="replay-controls">
      <p class="position">
        <span class="dim">{`${at}/${last}`}</span> {printable(frame.command ?? "")}
      </p>
      <input
        type="range"
        aria-label="Position"
        max={last}
        value={at}
        // While it has the focus it takes every key.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
        onInput={({ currentTarget }) => host.act(() => playback.step(currentTarget.valueAsNumber - playback.at))}
      />
      <div class="buttons">
        {control("Step back", "step", () => playback.step(-1), 180)}
        {control(TOGGLES[state].label, TOGGLES[state].icon, () => playback.toggle())}
        {control("Step forward", "step", () => playback.step(1))}
        {control("Slower", "minus", () => playback.changeSpeed(-1))}
        <output aria-label="Speed">{`×${speed}`}</output>
        {control("Faster", "plus", () => playback.changeSpeed(1))}
      </div>
    </div>
  );
}

function ReplayPlayer({ host, playback, replay, save }: PlayerProps & { replay: Replay; save: () => void }): VNode {
  const { at, frame, nextFrameIn } = playback;
  const { title, words } = replay.metadata.summary;
  const hasPicture = frame.picture.length > 0;
  // Eighty columns are too small to read on a phone.
  const [isEnlarged, setEnlarged] = useState(host.byTouch);
  useEffect(() => {
    if (nextFrameIn === undefined) return undefined;
    const timer = setTimeout(() => host.act(() => playback.advance()), nextFrameIn);
    return () => clearTimeout(timer);
  }, [at, nextFrameIn]);
  const exchanges = playback
    .latestFrames(EXCHANGES_SHOWN)
    .map(({ command, prose }) => ({ command, messages: [...prose] }));
  return (
    <div class="screen">
      <TopBar host={host} title={title} subtitle={`Replay: ${words}`}>
        {hasPicture && (
          <Button
            host={host}
            class="plain"
            label={isEnlarged ? "Show the whole screen" : "Enlarge"}
            action={() => setEnlarged(!isEnlarged)}
          >
            <Icon name={isEnlarged ? "wider" : "closer"} />
          </Button>
        )}
        <Button host={host} class="plain" label="Download the replay" action={save}>
          <Icon name="download" />
        </Button>
      </TopBar>
      <main class="replay">
        {hasPicture ? (
          <>
            <CapturedScreen
              picture={frame.picture}
              playerGlyph={GAME_UIS[replay.metadata.game].screen?.playerGlyph}
              isEnlarged={isEnlarged}
            />
            <Scroller class="said prose" label="Messages">
              <Prose messages={frame.prose.filter(({ tone }) => tone !== "picture")} heading="h2" />
            </Scroller>
          </>
        ) : (
          <Transcript key={at} exchanges={exchanges} isShown={() => true} />
        )}
        <Controls host={host} playback={playback} />
      </main>
    </div>
  );
}

/** `save` downloads the replay's file. */
function replayMode(host: Host, replay: Replay, save: () => void): ComponentMode {
  const playback = new Playback(replay);
  const leave = (modes: ModeStack): void => host.sessions.leave(modes);
  return new ComponentMode(
    () => <ReplayPlayer host={host} playback={playback} replay={replay} save={save} />,
    new Map([
      ...[...PLAYBACK_KEYS].map(([key, control]) => [key, () => control(playback)] as const),
      ...KEYS_TO_STOP_WATCHING.map((key) => [key, leave] as const),
    ]),
  );
}

/** Plays a replay or a save in place of the title, once its text has been read. */
export function watchReplay(host: Host, name: string, reading: Promise<string>): void {
  const show = async (modes: ModeStack): Promise<void> => {
    try {
      const text = await reading;
      modes.switchTo(replayMode(host, readReplay(text, name), () => download(name, text)));
      pushHistoryEntry(host.isPlaytest);
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      modes.open(faultPage(error));
    }
  };
  host.act((modes) => modes.waitFor(show(modes)));
}
