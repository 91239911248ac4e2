import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { Replay } from '#shared/table/replay.ts';
import { Button } from '../controls.tsx';
import { LinkField } from '../sharing.tsx';
import { movesOf } from './credits.ts';
import type { Playback } from './playback.ts';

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
        return (
          own > 0 && byBot > 0 && <p key={name}>{words.replay.sharedSeat(name, own, byBot)}</p>
        );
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
      {link && <LinkField label={words.replay.link} link={link} />}
      <Button hint={words.replay.downloadHint} onClick={() => download(replay)}>
        {words.replay.download}
      </Button>
      <h2>{words.replay.landmarks}</h2>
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
