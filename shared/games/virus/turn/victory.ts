import { distinct } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import type { Winner } from '../facts.ts';
import { heroAt } from '../map/occupants.ts';
import { isAntidoteOut } from '../map/way-out.ts';
import type { SpyVictory } from '../vocabulary.ts';

export function isInfected({ wounds }: Hero): boolean {
  return wounds.some((wound) => wound.infected);
}

/** V-76, once roles and wounds are face up. The dead and the lost count as inside. */
export function spyVictory(board: Board): SpyVictory | undefined {
  const spy = board.heroes.find((hero) => hero.role === 'spy');
  if (spy?.status !== 'left') return undefined;
  if (!isAntidoteOut(board)) return isInfected(spy) ? undefined : 'antidoteInside';
  if (board.antidote.carrier !== spy.seat) return undefined;
  const othersOut = board.heroes.filter((hero) => hero !== spy && hero.status === 'left');
  if (othersOut.length === 0) return 'leftAlone';
  return othersOut.every(isInfected) ? 'othersInfected' : undefined;
}

export function hasFailedDemand({ demands }: Board): boolean {
  return Object.values(demands).some(({ state }) => state === 'failed');
}

/** V-78, and whatever a scenario asks besides. */
export function isMissionDone(board: Board): boolean {
  return isAntidoteOut(board) && Object.values(board.demands).every(({ state }) => state === 'met');
}

/** V-76: the spy's victory is tested first. */
export function haveHeroesWon(board: Board): boolean {
  return isMissionDone(board) && !spyVictory(board);
}

export function winnerOf(board: Board): Winner {
  if (spyVictory(board)) return 'spy';
  if (haveHeroesWon(board)) return 'heroes';
  return board.bossPlayers.length > 0 ? 'boss' : 'nobody';
}

/** VV-6: a hero who has changed sides wins only as a Boss player. */
export function hasWon(board: Board, seat: number): boolean {
  const winner = winnerOf(board);
  if (board.bossPlayers.some((player) => player.seat === seat))
    return winner === 'boss' && (board.slayer ?? seat) === seat;
  return winner === (board.heroes[seat]?.role === 'spy' ? 'spy' : 'heroes');
}

export function winningSeats(board: Board): number[] {
  const seats = distinct([...board.heroes, ...board.bossPlayers].map(({ seat }) => seat));
  return seats.filter((seat) => hasWon(board, seat));
}

/** VV-4, once roles and wounds are face up. A spy has no part in the team's win. */
export function bestPlayerOf(board: Board): number | undefined {
  if (!haveHeroesWon(board)) return undefined;
  return board.departures.findLast((seat) => {
    const hero = heroAt(board, seat);
    return hero.role !== 'spy' && (board.antidote.carrier === seat || !isInfected(hero));
  });
}
