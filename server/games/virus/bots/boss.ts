import { drawbackOfStep, huntFrom } from '#shared/games/virus/ai/boss-choices.ts';
import type { Board, BossCard, BossPlayer, Creature } from '#shared/games/virus/board.ts';
import { hitPointsLeft } from '#shared/games/virus/combat/combat.ts';
import type { BossCommand, Command } from '#shared/games/virus/commands.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import { groupCells, heroesIn, isMinion, marchersIn } from '#shared/games/virus/map/occupants.ts';
import { CREATURE_PROMPTS, type SeatView } from '#shared/games/virus/prompts.ts';
import { whyIllegalBossCommand } from '#shared/games/virus/variants/boss-legality.ts';
import {
  bossOf,
  freeSteps,
  isLeader,
  stepsWhenDriven,
  waysFrom,
} from '#shared/games/virus/variants/boss-players.ts';
import { LEADERS } from '#shared/games/virus/vocabulary.ts';
import { lowest } from '#shared/lists.ts';

/** Cards are kept for Bosses to come, and hit points for the fight. */
const KEPT = { cards: 2, hitPoints: 3 };
/** A minion farther than this from every hero is not worth a card. */
const NEAR = 3;

function mightOf({ hitPoints, damage, dodgeCost }: BossCard): number {
  return hitPoints + damage * 2 + dodgeCost;
}

function placeOf(hand: readonly BossCard[], score: (card: BossCard) => number): number {
  const card = lowest(hand, score);
  return card ? hand.indexOf(card) : 0;
}

/** Crownings and mutations, the creatures nearest to a hero first. */
function promotions(board: Board, hand: readonly BossCard[], hasBoss: boolean): BossCommand[] {
  const hunt = huntFrom(board);
  const creatures = Object.values(board.creatures).sort(
    (one, other) => hunt(one.cell) - hunt(other.cell),
  );
  const strongest = placeOf(hand, (card) => -mightOf(card));
  const crownings = creatures
    .filter(isLeader)
    .map(({ id }): BossCommand => ({ type: 'crown', creature: id, card: strongest }));
  const figure = lowest(inPool(board, LEADERS), (leader) => -menaceOf(leader));
  if (!figure || hand.length <= (hasBoss ? KEPT.cards : 1)) return crownings;
  const card = placeOf(hand, mightOf);
  const mutations = creatures
    .filter((one) => isMinion(one.figure) && (!hasBoss || hunt(one.cell) <= NEAR))
    .map(({ id }): BossCommand => ({ type: 'mutate', creature: id, figure, card }));
  return [...crownings, ...mutations];
}

/** Free steps toward a hero, and steps for damage that reach one. */
function moves(board: Board, player: BossPlayer, boss: Creature): BossCommand[] {
  if (player.go !== 'closing') return [];
  const hunt = huntFrom(board);
  const effort = (to: string): number => hunt(to) + drawbackOfStep(board, [boss], boss.cell, to);
  const hasHero = (cell: string): boolean => heroesIn(board, cell).length > 0;
  const mayStrain = hitPointsLeft(boss) > KEPT.hitPoints;
  const to = hasHero(boss.cell) ? undefined : lowest(waysFrom(board, boss.cell), effort);
  const goes =
    to &&
    (freeSteps(board, player) > 0 ? effort(to) < hunt(boss.cell) + 1 : mayStrain && hasHero(to));
  const drives = groupCells(board)
    .filter((cell) => mayStrain && marchersIn(board, cell).length > 1)
    .filter((cell) => stepsWhenDriven(board, cell).some(hasHero))
    .map((cell): BossCommand => ({ type: 'driveGroup', cell }));
  return goes ? [{ type: 'moveBoss', to }, ...drives] : drives;
}

/** A Boss player's next command. The suggestions that it takes are already the cruellest. */
export function bossBot(
  board: Board,
  player: BossPlayer,
  { prompt, hand = [] }: SeatView,
): Command | undefined {
  if (!prompt) return undefined;
  if (CREATURE_PROMPTS.includes(prompt.kind)) return { type: 'acceptRest', prompt: prompt.id };
  const boss = bossOf(board, player.seat);
  const wishes = [
    ...promotions(board, hand, Boolean(boss)),
    ...(boss ? moves(board, player, boss) : []),
  ];
  const command = wishes.find((wish) => !whyIllegalBossCommand(board, player.seat, wish));
  return command ?? { type: 'answer', prompt: prompt.id, option: prompt.suggested };
}
