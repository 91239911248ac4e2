import type { Board, Hero, Round, Throw } from '#shared/games/virus/board.ts';
import { offeredRound, type ThrowAction } from '#shared/games/virus/combat/attack-legality.ts';
import { mayOnlyDodge, roundOf } from '#shared/games/virus/combat/combat.ts';
import { type Aim, landingOf, negatives } from '#shared/games/virus/combat/throws.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { JOIN_WINDOW_MS } from '#shared/games/virus/limits.ts';
import { gridDistance } from '#shared/games/virus/map/grid.ts';
import { groupIn, heroAt, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { required } from '#shared/lists.ts';
import { revealBoss } from '../creatures/bosses.ts';
import { takeAdvantage, takeMajorAdvantage } from '../economy/advantages.ts';
import type { Play } from '../engine/play.ts';
import { forgetThrow } from '../heroes/heroes.ts';
import { duelBetween } from './duels.ts';
import { scatter, throwPieces } from './pieces.ts';

function openRound(play: Play, hero: Hero, aim: Aim, first: Throw): Round {
  play.vault.roundsOpened += 1;
  const round: Round = { id: play.vault.roundsOpened, spender: hero.seat, ...aim, throws: [first] };
  play.board.rounds[round.id] = round;
  return round;
}

/** V-45: the window closes as soon as everyone in the room has joined. */
function join(board: Board, hero: Hero, thrown: Throw): void {
  const round = required(offeredRound(board, hero), 'offered round');
  round.throws.push(thrown);
  if (round.throws.length === heroesIn(board, round.cell).length) delete round.joinUntil;
}

/** V-34, V-43, V-45, V-46 */
export function makeThrow(play: Play, hero: Hero, action: ThrowAction): void {
  forgetThrow(hero);
  const thrown = throwPieces(play, hero, action.loadout);
  const at = (kind: Aim['kind'], cell: string): Round =>
    openRound(play, hero, { kind, cell, distance: gridDistance(hero.cell, cell) }, thrown);
  switch (action.type) {
    case 'fight': {
      const round = at('melee', hero.cell);
      if (action.joint) round.joinUntil = play.now + JOIN_WINDOW_MS;
      break;
    }
    case 'joinFight':
      join(play.board, hero, thrown);
      break;
    case 'shoot':
      at('shot', action.at);
      for (const creature of groupIn(play.board, action.at)) revealBoss(play, creature, hero);
      break;
    case 'attackHero': {
      const onlyDodges = mayOnlyDodge(play.board, hero, action.target);
      const round = at('duel', onlyDodges ? hero.cell : heroAt(play.board, action.target).cell);
      round.targetHero = action.target;
      if (round.distance === 0 && !onlyDodges)
        duelBetween(play, hero.seat, action.target).engaged = true;
      break;
    }
  }
}

function throwOf(play: Play, hero: Hero): Throw {
  const throws = roundOf(play.board, hero.seat)?.throws;
  return required(
    throws?.find(({ seat }) => seat === hero.seat),
    'throw',
  );
}

/** V-36: the clover that gave the re-roll stays out of it. */
export function reroll(play: Play, hero: Hero): void {
  const thrown = throwOf(play, hero);
  const clover = thrown.pieces.find(
    (piece) => piece.kind === 'clover' && landingOf(piece, thrown.pieces) === 'positive',
  );
  const kinds = thrown.pieces.filter((piece) => piece !== clover).map((piece) => piece.kind);
  thrown.pieces = scatter(play, kinds);
  thrown.rerolls += 1;
  play.tell({ type: 'threw', seat: hero.seat, pieces: thrown.pieces, again: true });
}

/** V-30, V-31 */
export function mend(play: Play, hero: Hero, command: CommandOf<'mend'>): void {
  const { pieces } = throwOf(play, hero);
  const chosen = [
    ...negatives(pieces, 'cube').slice(0, command.cubes),
    ...negatives(pieces, 'bullet').slice(0, command.bullets),
  ];
  for (const piece of chosen) piece.mended = true;
  if (command.major) takeMajorAdvantage(play, hero, 'mend');
  else takeAdvantage(play, hero, 'mend', command.flip);
}
