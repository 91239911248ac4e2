import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { Button } from '../controls.tsx';
import { compact } from '../preferences.ts';
import { Sheet } from '../sheet.tsx';
import type { Playback } from './playback.ts';
import { spacedOut } from './spacing.ts';
import { Summary } from './summary.tsx';

const FASTEST = 8;
/** The share of the track that a turn's number needs. */
const NUMBER_WIDTH = { compact: 0.08, wide: 0.035 };

type Props = { playback: Playback };

/** The marks are for the eye and the mouse. The summary lists them for everyone. */
function Scrubber({ playback }: Props): JSX.Element {
  const position = playback.position.value;
  const latest = playback.landmarks.findLast((one) => one.position <= position);
  const gap = playback.last * NUMBER_WIDTH[compact.value ? 'compact' : 'wide'];
  const textsAt = (at: number): string =>
    playback.landmarks.flatMap((one) => (one.position === at ? one.text : [])).join('\n');
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label={words.replay.position}
        aria-valuetext={latest?.text}
        max={playback.last}
        value={position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="marks" aria-hidden="true">
        {spacedOut(playback.landmarks, gap).map((mark) => (
          <i
            key={mark}
            class={mark.turn ? 'turn-mark' : 'key-mark'}
            style={{ left: `${(100 * mark.position) / Math.max(playback.last, 1)}%` }}
            data-hint={textsAt(mark.position)}
            onPointerUp={() => playback.seek(mark.position)}
          >
            {mark.turn}
          </i>
        ))}
      </div>
    </div>
  );
}

function ViewpointPicker({ playback }: Props): JSX.Element {
  const pick = (value: string): void =>
    playback.seeAs(value === 'public' || value === 'secrets' ? value : Number(value));
  return (
    <select
      aria-label={words.replay.viewpoint}
      value={playback.viewpoint.value}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      <option value="public">{words.replay.asPublic}</option>
      {playback.replay.seats.map(({ name }, seat) => (
        <option key={name} value={seat}>
          {words.replay.asSeat(name)}
        </option>
      ))}
      <option value="secrets">{words.replay.withSecrets}</option>
    </select>
  );
}

export function Controls({ playback, link }: Props & { link?: string }): JSX.Element {
  const [playing, speed] = [playback.playing.value, playback.speed.value];
  const summaryOpen = useSignal(false);
  const faster = (): void => {
    playback.speed.value = speed < FASTEST ? speed * 2 : 1;
  };
  const step = (by: number): void => {
    playback.setPlaying(false);
    playback.seek(playback.position.peek() + by);
  };
  const openSummary = (): void => {
    summaryOpen.value = true;
  };
  const jump = (position: number): void => {
    summaryOpen.value = false;
    playback.seek(position);
  };
  return (
    <nav class="playback" aria-label={words.replay.title}>
      <Button class="primary" keys="P" onClick={() => playback.setPlaying(!playing)}>
        {playing ? words.replay.pause : words.replay.play}
      </Button>
      <Button class="square" keys="," label={words.replay.back} onClick={() => step(-1)}>
        ‹
      </Button>
      <Button class="square" keys="." label={words.replay.on} onClick={() => step(1)}>
        ›
      </Button>
      <Scrubber playback={playback} />
      <Button class="speed" label={words.replay.speed(speed)} onClick={faster}>
        {words.replay.times(speed)}
      </Button>
      <ViewpointPicker playback={playback} />
      <Button class="summing" onClick={openSummary}>
        {words.replay.summary}
      </Button>
      <Sheet title={words.replay.summary} open={summaryOpen}>
        <Summary playback={playback} link={link} onPick={jump} />
      </Sheet>
    </nav>
  );
}
