import type { JSX } from 'preact';
import type { GroupResult } from '#shared/table/groups.ts';
import type { FinishedGame } from '#shared/table/player.ts';
import { TableRow } from '../home/table-row.tsx';
import { resultWords } from './result-words.ts';

const TONES = { won: 'good-text', lost: 'enemy-text', none: 'muted' };

/** In a player's own list it says how the game went for them. */
export function FinishedRow({ game }: { game: FinishedGame | GroupResult }): JSX.Element {
  const { watchId, seats, outcome, endedAt } = game;
  const own = 'result' in game ? game : undefined;
  const winners = outcome?.winners.map((seat) => seats[seat]?.name ?? '') ?? [];
  const isShared = winners.length === 0 || winners.length === seats.length;
  const ofTeam = outcome ? (winners.length > 0 ? 'won' : 'lost') : 'none';
  const result = own?.result ?? (isShared ? ofTeam : undefined);
  const notes = [
    !isShared && resultWords.winners(winners),
    outcome?.scores && resultWords.scores(outcome.scores),
    !game.deal?.day && resultWords.endedAt(endedAt),
    game.spoils && resultWords.playFirst,
  ];
  return (
    <TableRow
      table={game}
      notes={notes}
      verdict={result && <b class={`result ${TONES[result]}`}>{resultWords.results[result]} </b>}
      link={game.spoils ? undefined : { to: `t/${watchId}/replay`, label: resultWords.replay }}
    />
  );
}
