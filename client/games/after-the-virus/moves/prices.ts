import { type Action, isAction } from '#shared/games/after-the-virus/actions/perform.ts';
import { preview } from '#shared/games/after-the-virus/actions/preview.ts';
import { advice, helpFor, outlookOf } from '#shared/games/after-the-virus/ai/advice.ts';
import { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import {
  inPlay,
  overLimit,
  playerAt,
  usesAmmo,
} from '#shared/games/after-the-virus/cards/play-area.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import { meetsGoal } from '#shared/games/after-the-virus/missions/goals.ts';
import { moveWords, type Speaker } from './words.ts';

/** More than one hand can pay for. */
const MOST_STEPS = 15;

/** Whether the hints would bring this player to the goal with the cards in sight. */
function canMeetGoal(start: Board, seat: number): boolean {
  let board = start;
  for (let step = 0; step < MOST_STEPS && !meetsGoal(board, playerAt(board, seat)); step++) {
    const move = advice(board, seat);
    if (!move || !isAction(move) || move.type === 'done') break;
    board = preview(board, seat, move).board;
  }
  return meetsGoal(board, playerAt(board, seat));
}

/** A bot stops waiting for a player who is done, whatever that player could still do. */
function abandonedBy(board: Board, after: Board, seat: number, move: Action): number {
  if (playerAt(board, seat).attackers.length > 0) return -1;
  return board.players.findIndex(
    (_, mate) =>
      helpFor(new Needs(board, seat), mate) &&
      outlookOf(after, mate).isFatal &&
      (move.type === 'done' ? move.done : !helpFor(new Needs(after, seat), mate)) &&
      !(move.type === 'use' && move.seat === mate),
  );
}

/** The wave that a card which draws would bring, if the deck is too short for it. */
function waveFrom(board: Board, seat: number, move: Action): number | undefined {
  if (move.type !== 'use') return undefined;
  const [effect, { deck, wave }] = [abilityOf(move)?.effect, playerAt(board, seat)];
  return effect?.does === 'draw' && deck.length < (move.count ?? effect.amount)
    ? wave + 1
    : undefined;
}

/** What a move would throw away, by the rules themselves. Such a move takes a second press. */
export function priceOf({ board, seat, nameOf }: Speaker, move: Command): string | false {
  if (!isAction(move) || whyIllegal(board, seat, move)) return false;
  const [{ prices }, { failsAtWave, deadline }] = [moveWords, MISSIONS[board.mission]];
  const after = preview(board, seat, move).board;
  const [player, wave] = [playerAt(after, seat), waveFrom(board, seat, move)];
  if (player.wounds.includes('brain')) return prices.death;
  if (wave) return wave === failsAtWave ? prices.lastWave : prices.wave(wave);
  if (
    player.attackers.length > 0 &&
    outlookOf(after, seat).isFatal &&
    !outlookOf(board, seat).isFatal
  )
    return prices.doomed;
  const abandoned = abandonedBy(board, after, seat, move);
  if (abandoned >= 0) return prices.abandons(nameOf(abandoned));
  if (move.type === 'prepare' && overLimit(after, player)) return prices.destroys;
  if (
    move.type === 'prepare' &&
    usesAmmo(move.card) &&
    inPlay(player, move.card)?.ammo.length === 0
  )
    return prices.empty;
  const isDecisive =
    board.turn === deadline ||
    board.players.every((one, other) => other === seat || meetsGoal(board, one));
  if (!isDecisive || meetsGoal(after, player) || playerAt(board, seat).attackers.length > 0)
    return false;
  if (meetsGoal(board, playerAt(board, seat))) return prices.goal;
  return move.type === 'done' && move.done && canMeetGoal(board, seat) && prices.goalInHand;
}
