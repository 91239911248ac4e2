import { mustBeSaved } from '#shared/games/virus/ai/demands.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { provenLiars, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { conflictAmong } from '#shared/games/virus/clues/clues.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { isSilent } from '#shared/games/virus/turn/clock.ts';
import { allLowest, sum } from '#shared/lists.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

const EVIDENCE = { lie: 10, attack: 6, leftEarly: 4, contradicts: 2 };

/** It reads the board alone, and takes its own claims for true, so a spy would say the same. */
function evidenceAgainst(board: Board, hero: Hero, other: Hero): number {
  const claimsBy = ({ seat }: Hero): number[] =>
    standingClaims(board).flatMap((card) => (card.seat === seat ? card.claim : []));
  const known = [...board.clues, ...claimsBy(hero)];
  const clashes = (claim: number): boolean =>
    known.includes(claim) || conflictAmong([...known, claim]).length > 0;
  const found = {
    lie: provenLiars(board).includes(other.seat),
    attack: board.duels.some(
      (duel) => duel.attacker === other.seat && duel.damage + duel.shotDamage > 0,
    ),
    leftEarly: other.status === 'left' && !isAntidoteOut(board) && !mustBeSaved(board, other),
    contradicts: claimsBy(other).some(clashes),
  };
  return sum(Object.entries(found), ([kind, is]) =>
    is ? EVIDENCE[kind as keyof typeof found] : 0,
  );
}

/** Tells the people whom the bot suspects, when the evidence points at somebody new. */
export function suspicion(
  board: Board,
  hero: Hero,
  { people, standIn }: BotContext,
): Command | undefined {
  if (!board.spyMode || people.length === 0 || standIn || isSilent(board)) return undefined;
  const others = board.heroes.filter(({ seat }) => seat !== hero.seat);
  const weights = others.map((other) => ({
    seat: other.seat,
    weight: evidenceAgainst(board, hero, other),
  }));
  const worst = allLowest(weights, ({ weight }) => -weight).filter(({ weight }) => weight > 0);
  // An attack leaves the board with its turn, and is not forgotten for that.
  if (worst.some(({ seat }) => seat === hero.suspects)) return undefined;
  return worst[0] && { type: 'suspect', seat: worst[0].seat };
}
