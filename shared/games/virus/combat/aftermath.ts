import { repeat } from '#shared/lists.ts';
import type { Board, Hero, Round, Wound } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { healthOf, heroesInside } from '../map/occupants.ts';
import { priceOfBursts, pricesOfOutcome, pricesOfStaying, tollOf } from './entry-costs.ts';
import type { Outcome } from './outcomes.ts';
import { sharesOf } from './shares.ts';
import { heroAfterThrow } from './throws.ts';

/** What one way of spending a throw does to one hero. */
export interface Aftermath {
  seat: number;
  /** At once. */
  wounds: number;
  shields: number;
  dies: boolean;
  /** On top of that when the clock ends, if everyone stays where they are. */
  woundsAtZero: number;
  diesAtZero: boolean;
}

function withSharesRedone(board: Board, cell: Cell): Board {
  const shares = sharesOf(board, cell);
  const dealt = Object.values(board.creatures).map((one) =>
    shares.has(one.id) ? { ...one, foe: shares.get(one.id) } : one,
  );
  return { ...board, creatures: Object.fromEntries(dealt.map((one) => [one.id, one])) };
}

const WOUND: Wound = { cause: 'counterAttack', turn: 0, faceUp: false, deep: false };

/** V-39: the hero once the round is closed and has been paid for. */
function afterPaying(board: Board, round: Round, outcome: Outcome, hero: Hero) {
  const threw = round.throws.some(({ seat }) => seat === hero.seat);
  const payer = heroAfterThrow(hero, round);
  const bystander = hero.cell === round.cell ? [priceOfBursts(board, round, outcome)] : [];
  const toll = tollOf(payer, threw ? pricesOfOutcome(board, round, outcome, false) : bystander);
  const after: Hero = {
    ...payer,
    status: toll.wounds >= healthOf(hero) ? 'dead' : hero.status,
    stock: { ...payer.stock, shield: payer.stock.shield - toll.shields },
    wounds: [...hero.wounds, ...repeat(WOUND, toll.wounds)],
    jointMark: threw && round.throws.length > 1 ? round.id : hero.jointMark,
  };
  return { ...toll, after };
}

/** For each hero in the lab, if the spender does not flee. */
export function aftermathOf(board: Board, round: Round, outcome: Outcome): Aftermath[] {
  const paid = heroesInside(board).map((hero) => afterPaying(board, round, outcome, hero));
  const { [round.id]: _spent, ...rounds } = board.rounds;
  const living = Object.entries(board.creatures).filter(([id]) => !outcome.kills.includes(id));
  const spent: Board = {
    ...board,
    rounds,
    creatures: Object.fromEntries(living),
    heroes: board.heroes.map(
      (hero) => paid.find(({ after }) => after.seat === hero.seat)?.after ?? hero,
    ),
  };
  const hasChanged = outcome.kills.length > 0 || heroesInside(spent).length < paid.length;
  const atZero = hasChanged ? withSharesRedone(spent, round.cell) : spent;
  return paid.map(({ wounds, shields, after }) => {
    const dies = after.status === 'dead';
    const woundsAtZero = dies ? 0 : tollOf(after, pricesOfStaying(atZero, after)).wounds;
    const diesAtZero = dies || woundsAtZero >= healthOf(after);
    return { seat: after.seat, wounds, shields, dies, woundsAtZero, diesAtZero };
  });
}
