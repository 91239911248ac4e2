import type { JSX } from 'preact';
import { isHeard } from '#client/kit/calls/calls.tsx';
import { callWords } from '#client/kit/calls/words.ts';
import { outlookOf } from '#shared/games/after-the-virus/ai/advice.ts';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { choiceOf } from '#shared/games/after-the-virus/turn/choices.ts';
import { sum } from '#shared/lists.ts';
import { GoalMeters } from '../missions/goal.tsx';
import { useModel } from '../model.ts';
import { dropsOf, mateDrop } from '../moves/drops.ts';
import { selectionOf } from '../moves/selection.ts';
import { Portrait, Wounds } from './portraits.tsx';
import { CALL_WORDS, playerWords } from './words.ts';

function statusOf(board: Board, seat: number): [text: string, tone: string] {
  const player = playerAt(board, seat);
  const zombies = sum(player.attackers, ({ alive }) => alive);
  if (board.ending) return ['', ''];
  if (player.conceded) return [playerWords.conceded, 'costly-text'];
  if (!player.character || choiceOf(board, player)) return [playerWords.choosing, ''];
  if (zombies > 0)
    return outlookOf(board, seat).isFatal
      ? [playerWords.inDanger(zombies), 'enemy-text']
      : [playerWords.attacked(zombies), 'costly-text'];
  return player.done || board.phase === 'choosing'
    ? [playerWords.done, 'good-text']
    : [playerWords.playing(player.hand.length), ''];
}

/** A player at a glance. A tap lays their cards on the table, and another takes them off. */
export function PlayerStrip({ seat }: { seat: number }): JSX.Element {
  const model = useModel();
  const [board, { opened, viewed }] = [model.board.value, selectionOf(model)];
  const [player, [status, tone]] = [playerAt(board, seat), statusOf(board, seat)];
  const drop = dropsOf(model).value.get(mateDrop(seat));
  const toggle = (): void => {
    opened.value = opened.value === seat || seat === model.seat.value ? undefined : seat;
  };
  return (
    <button
      type="button"
      class="player-strip"
      aria-pressed={viewed.value === seat}
      aria-keyshortcuts={['F', 'G', 'J'][seat]}
      data-drop={drop && mateDrop(seat)}
      onClick={toggle}
    >
      <Portrait seat={seat} />
      <span class="lines grow">
        <strong>
          <bdi>{model.nameOf(seat)}</bdi>
        </strong>
        <small class={tone}>{status}</small>
        {player.call && !board.ending && isHeard(model.feed, seat) && (
          <small class="saying act-text">{callWords.quote(CALL_WORDS[player.call])}</small>
        )}
      </span>
      <Wounds player={player} />
      {board.phase !== 'choosing' && <GoalMeters board={board} player={player} />}
      {drop && <strong class="drop">{drop.label}</strong>}
    </button>
  );
}

export function PlayerStrips({ seats }: { seats: readonly number[] }): JSX.Element | null {
  return seats.length === 0 ? null : (
    <section class="player-strips" aria-label={playerWords.team}>
      {seats.map((seat) => (
        <PlayerStrip key={seat} seat={seat} />
      ))}
    </section>
  );
}
