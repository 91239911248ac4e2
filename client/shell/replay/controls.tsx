import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { sentences } from '#client/kit/grammar.ts';
import { compact } from '#client/kit/preferences.ts';
import type { Playback } from './playback.ts';
import { spacedOut } from './spacing.ts';
import { Summary } from './summary.tsx';
import { replayWords } from './words.ts';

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
        aria-label={replayWords.position}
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
      aria-label={replayWords.viewpoint}
      value={playback.viewpoint.value}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      <option value="public">{replayWords.asPublic}</option>
      {playback.replay.seats.map(({ name }, seat) => (
        <option key={name} value={seat}>
          {replayWords.asSeat(name)}
        </option>
      ))}
      <option value="secrets">{replayWords.withSecrets}</option>
    </select>
  );
}

/** A game's screen goes on naming the seat's player, so the replay says when the moves are a bot's. */
function StandIns({ playback }: Props): JSX.Element | null {
  const seats = playback.table.value?.seats.filter(({ standIn }) => standIn) ?? [];
  if (seats.length === 0) return null;
  return (
    <p class="stand-ins" role="status">
      {sentences(seats.map(({ name }) => replayWords.botIsPlaying(name)))}
    </p>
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
    <nav class="playback" aria-label={replayWords.title}>
      <Button class="primary" keys="P" onClick={() => playback.setPlaying(!playing)}>
        {playing ? replayWords.pause : replayWords.play}
      </Button>
      <Button class="square" keys="," repeats label={replayWords.back} onClick={() => step(-1)}>
        ‹
      </Button>
      <Button class="square" keys="." repeats label={replayWords.on} onClick={() => step(1)}>
        ›
      </Button>
      <Scrubber playback={playback} />
      <StandIns playback={playback} />
      <Button class="speed" repeats label={replayWords.speed(speed)} onClick={faster}>
        {replayWords.times(speed)}
      </Button>
      <ViewpointPicker playback={playback} />
      <Button class="summing" onClick={openSummary}>
        {replayWords.summary}
      </Button>
      <Sheet title={replayWords.summary} open={summaryOpen}>
        <Summary playback={playback} link={link} onPick={jump} />
      </Sheet>
    </nav>
  );
}
