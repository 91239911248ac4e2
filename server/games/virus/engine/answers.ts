import type { Hero } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { whyIllegalAdvantage } from '#shared/games/virus/economy/advantage-legality.ts';
import { cardToFlip } from '#shared/games/virus/economy/advantages.ts';
import { wouldBleed } from '#shared/games/virus/heroes/bleeding.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import {
  type CorePromptKind,
  CREATURE_PROMPTS,
  OPEN_ENDED_PROMPTS,
  type Prompt,
  type PromptKind,
} from '#shared/games/virus/prompts.ts';
import { type MaybeRefusal, refusal } from '#shared/games/virus/refusals.ts';
import { overdueSeats } from '#shared/games/virus/turn/overdue.ts';
import { playsQuickly } from '#shared/games/virus/turn/quick-play.ts';
import type { Figure } from '#shared/games/virus/vocabulary.ts';
import { count, required } from '#shared/lists.ts';
import { answerClue } from '../clues/clues.ts';
import { answerBoss } from '../creatures/bosses.ts';
import { answerBreed } from '../creatures/breeding.ts';
import { answerOrder } from '../creatures/move-order.ts';
import { answerSqueeze, answerTie } from '../creatures/movement.ts';
import { placeCreature } from '../creatures/placing.ts';
import { answerVictim } from '../creatures/powers.ts';
import { takeAdvantage } from '../economy/advantages.ts';
import { answerClover } from '../economy/clovers.ts';
import { answerRefill } from '../economy/recovery.ts';
import { answerShop } from '../economy/shopping.ts';
import { answerDeepWound } from '../heroes/bleeding.ts';
import { answerTrapCell } from '../map/traps.ts';
import { isChore } from '../turn/chores.ts';
import { answerEvent } from '../turn/events.ts';
import { boardSnapshot, isAccepting, type Play, plain } from './play.ts';
import type { AnswerHandler } from './ruleset.ts';

function place(play: Play, prompt: Prompt, { figure, cell }: { figure: Figure; cell: Cell }): void {
  placeCreature(play, figure, cell, { boss: prompt.kind === 'exitBoss' });
}

export const CORE_ANSWERS: { [Kind in CorePromptKind]: AnswerHandler<Kind> } = {
  exitBoss: place,
  openingMinion: place,
  event: answerEvent,
  trapCell: answerTrapCell,
  trapMinion: place,
  ready: () => undefined,
  clue: answerClue,
  boss: answerBoss,
  clover: answerClover,
  order: answerOrder,
  tie: answerTie,
  squeeze: answerSqueeze,
  victim: answerVictim,
  breed: answerBreed,
  deepWound: answerDeepWound,
  shop: answerShop,
  refill: answerRefill,
};

function close<Kind extends PromptKind>(play: Play, prompt: Prompt<Kind>, index: number): void {
  const { id, seat } = prompt;
  play.vault.prompts = play.vault.prompts.filter((open) => open.seat !== seat || open.id !== id);
  const handle: AnswerHandler<Kind> | undefined = play.rules.answers[prompt.kind as Kind];
  required(handle, `rule for ${prompt.kind}`)(
    play,
    prompt,
    required(prompt.options[index], 'option'),
  );
}

export function acceptSuggestion(play: Play, prompt: Prompt): void {
  close(play, prompt, prompt.suggested);
}

type Option = Prompt['options'][number];

function isRedraw(option: Option): boolean {
  return 'redraw' in option && option.redraw;
}

/** The card that pays for a redraw. A room card going back under the deck cannot also pay. */
function paymentFor(hero: Hero, option: Option, named?: string): string | undefined {
  const returned = 'card' in option && option.card ? [option.card] : [];
  const flip = named ?? cardToFlip(hero, returned)?.id;
  return flip && !returned.includes(flip) && !whyIllegalAdvantage(hero, flip) ? flip : undefined;
}

/** A prompt that nobody need see: it has one answer, or its hero is gone, or an order covers it. */
export function isRoutine(play: Play, prompt: Prompt): boolean {
  const { kind, seat, options } = prompt;
  if (!play.rules.isPresent(play.board, prompt)) return true;
  if (OPEN_ENDED_PROMPTS.includes(kind)) return false;
  if (isAccepting(play, seat) && CREATURE_PROMPTS.includes(kind)) return true;
  if (playsQuickly(boardSnapshot(play), seat) && isChore(boardSnapshot(play), plain(prompt)))
    return true;
  const hero = (): Hero => heroAt(boardSnapshot(play), seat);
  if (kind === 'refill' && hero().orders.keepNewRooms) return true;
  if (kind === 'deepWound' && hero().orders.redrawDeepWounds) return true;
  return count<Option>(options, (one) => !isRedraw(one) || Boolean(paymentFor(hero(), one))) === 1;
}

/** The suggestion, unless the player's own standing order spends an Advantage on it. */
export function answerRoutine(play: Play, prompt: Prompt): void {
  const hero = play.board.heroes[prompt.seat];
  const ordered =
    prompt.kind === 'deepWound' &&
    hero?.orders.redrawDeepWounds &&
    wouldBleed(play.board, hero, prompt.about.wound);
  const flip = ordered && paymentFor(hero, { redraw: true });
  if (flip) takeAdvantage(play, hero, 'redraw', flip);
  close(play, prompt, flip ? prompt.options.findIndex(isRedraw) : prompt.suggested);
}

function promptOf(play: Play, seat: number, id: number): Prompt | undefined {
  const first = play.vault.prompts.find((open) => open.seat === seat);
  return first?.id === id ? first : undefined;
}

export function answer(play: Play, seat: number, command: CommandOf<'answer'>): MaybeRefusal {
  const prompt = promptOf(play, seat, command.prompt);
  if (!prompt) return refusal('promptGone');
  const option = prompt.options[command.option];
  if (!option) return refusal('noSuchOption');
  if (isRedraw(option)) {
    const hero = heroAt(play.board, seat);
    const flip = paymentFor(hero, option, command.flip);
    if (!flip) return whyIllegalAdvantage(hero, command.flip) ?? refusal('noAdvantage');
    takeAdvantage(play, hero, 'redraw', flip);
  }
  close(play, prompt, command.option);
  return undefined;
}

/** Takes this suggestion, and this seat's other creature suggestions until the next clock or turn. */
export function acceptRest(play: Play, seat: number, id: number): MaybeRefusal {
  const prompt = promptOf(play, seat, id);
  if (!prompt) return refusal('promptGone');
  play.vault.accepting.push(seat);
  acceptSuggestion(play, prompt);
  return undefined;
}

/** Moves the table on past those who have kept it waiting, by their suggestions. */
export function hurry(play: Play, by: number): void {
  for (const seat of overdueSeats(play.board, by, play.now)) {
    const prompt = play.vault.prompts.find((open) => open.seat === seat);
    if (!prompt) continue;
    play.tell({ type: 'hurried', seat, by });
    acceptRest(play, seat, prompt.id);
  }
}
