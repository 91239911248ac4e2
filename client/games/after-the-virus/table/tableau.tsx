import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useCardMotion } from '#client/cards/motion.ts';
import { PileButton } from '#client/cards/piles.tsx';
import { Zone } from '#client/cards/zone.tsx';
import { compact } from '#client/kit/preferences.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { useModel } from '../model.ts';
import { dropsOf } from '../moves/drops.ts';
import { selectionOf } from '../moves/selection.ts';
import { Bubbles } from '../players/calls.tsx';
import { Characters } from '../players/characters.tsx';
import { PlayerStrip } from '../players/strips.tsx';
import { laidCard } from './laid-cards.ts';
import { browsingOf, type PileName, pileOf } from './piles.tsx';
import { type Row, rowsOf } from './rows.ts';
import { rowWords, tableauWords } from './words.ts';

/** Each pile lies beside the row that its cards go to or come from. */
const BESIDE: Record<Row, PileName> = {
  attackers: 'zombiePile',
  scouted: 'areaDeck',
  'in-play': 'discard',
  hand: 'deck',
};

/** One player's cards. */
function Tableau({ seat, isHeaded }: { seat: number; isHeaded: boolean }): JSX.Element {
  const model = useModel();
  const table = useRef<HTMLElement>(null);
  useCardMotion(table);
  const [board, me] = [model.board.value, model.player.value];
  const player = playerAt(board, seat);
  const rows = rowsOf(board, player);
  return (
    <section
      ref={table}
      class={`tableau ${me !== undefined && seat !== me ? 'theirs' : ''} ${player.attackers.length > 0 ? 'attacked' : ''}`}
      aria-label={tableauWords.of(model.nameOf(seat))}
    >
      {isHeaded && <PlayerStrip seat={seat} />}
      {(Object.keys(rows) as Row[]).map((row) => (
        <Zone
          key={row}
          name={row}
          title={row === 'hand' && player.drawing > 0 ? tableauWords.toDestroy : rowWords[row][0]}
          empty={rowWords[row][1]}
          cards={rows[row].map((card) => laidCard(model, seat, card))}
          drop={dropsOf(model).value.get(row)?.label}
        >
          <PileButton
            pile={pileOf(board, seat, BESIDE[row])}
            browsing={browsingOf(model)}
            keys={row === 'hand' ? 'P' : undefined}
          />
        </Zone>
      ))}
    </section>
  );
}

/** A broadcast shows everyone side by side. Anyone else has one player's cards before them. */
export function CardTable(): JSX.Element {
  const model = useModel();
  const { phase, players } = model.board.value;
  const showsAll = model.feed.viewMode === 'broadcast' && !compact.value;
  const seats = showsAll ? [...players.keys()] : [selectionOf(model).viewed.value];
  return (
    <div class="card-table">
      {phase === 'choosing' ? (
        <Characters />
      ) : (
        seats.map((seat) => <Tableau key={seat} seat={seat} isHeaded={showsAll} />)
      )}
      <div class="news-place" data-toasts />
      <Bubbles />
    </div>
  );
}
