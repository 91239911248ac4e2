import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Replay } from '#shared/table/replay.ts';
import { LinkField } from '../lobby/sharing.tsx';
import { movesOf } from './handovers.ts';
import type { Playback } from './playback.ts';
import { replayWords } from './words.ts';

/** The browser must have begun to read the file before its address is given up. */
const DOWNLOAD_MS = 60_000;

function download(replay: Replay): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(replay)], { type: 'application/json' }),
  );
  const name = `${replay.game}-replay-${replay.checksum.slice(0, 8)}.json`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The figures above go by seat, so it says where a bot had a part in a player's. */
function SharedSeats({ replay }: { replay: Replay }): JSX.Element {
  return (
    <>
      {replay.seats.map(({ name }, seat) => {
        const { own, byBot } = movesOf(replay, seat);
        return own > 0 && byBot > 0 && <p key={name}>{replayWords.sharedSeat(name, own, byBot)}</p>;
      })}
    </>
  );
}

interface SummaryProps {
  playback: Playback;
  link?: string;
  onPick(position: number): void;
}

export function Summary({ playback, link, onPick }: SummaryProps): JSX.Element {
  const { game, moments, landmarks, replay } = playback;
  const facts = moments.flatMap((moment) => moment.facts.map(({ fact }) => fact));
  return (
    <>
      <game.Summary state={moments.at(-1)?.state} facts={facts} seats={replay.seats} />
      <SharedSeats replay={replay} />
      {link && <LinkField label={replayWords.link} link={link} />}
      <Button hint={replayWords.downloadHint} onClick={() => download(replay)}>
        {replayWords.download}
      </Button>
      <h2>{replayWords.landmarks}</h2>
      <ol class="landmarks">
        {landmarks.map((mark) => (
          <li key={mark}>
            <Button class={mark.turn ? '' : 'inviting'} onClick={() => onPick(mark.position)}>
              {mark.text}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
