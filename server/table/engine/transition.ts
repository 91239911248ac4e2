import type { Patch } from 'immer';
import { safeParse } from 'zod/mini';
import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { AddressedFact } from '#shared/table/facts.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { Context, Game } from '../game.ts';
import { malformed } from '../malformed.ts';
import { handlePresence } from '../seats/absence.ts';
import { block, replaceInvitation } from '../seats/blocking.ts';
import { adoptToken, forgetDisplaced, noteHostCode, transfer } from '../seats/holders.ts';
import { sit } from '../seats/seating.ts';
import { isBotPlaying, type TableInput, type TableState } from '../state.ts';
import { draftOf, snapshotOf } from './draft.ts';
import { patchesBetween } from './patches.ts';
import { openStream } from './random.ts';
import { handleRequest, noteHelp, setRunning, wrongStatus } from './requests.ts';
import { finish, type Steps } from './steps.ts';

/** What is fixed for a table's whole life. The seed never enters the state. */
export interface Deal {
  game: Game;
  seed: Uint8Array;
}

export interface Transition {
  state: TableState;
  patches: Patch[];
  facts: AddressedFact[];
  /** With a refusal the state is the one that came in, and there are no patches or facts. */
  refusal?: Refusal;
}

function applyCommand(
  game: Game,
  table: TableState,
  { seat, id, stage, command }: Extract<TableInput, { kind: 'command' }>,
  context: Context<unknown>,
): Refusal | undefined {
  const parsed = safeParse(game.commandParser, command);
  if (!parsed.success) return malformed('badCommand', 'That command', parsed.error);
  const refusal = wrongStatus(table, 'playing');
  if (refusal) return refusal;
  if (id !== undefined && table.seats[seat]?.standIn) return tableRefusal('botPlaying');
  const state = required(table.game, 'game');
  const isStale = stage !== undefined && stage !== game.stage(game.publicView(state), seat);
  if (isStale && !game.fitsAnyStage?.(parsed.data)) {
    return tableRefusal('stale');
  }
  if (id === undefined) noteHelp(table, 'bots');
  return game.apply(state, { kind: 'command', seat, command: parsed.data }, context);
}

function applyInput(
  game: Game,
  table: TableState,
  input: TableInput,
  context: Context<unknown>,
): Refusal | undefined {
  switch (input.kind) {
    case 'sit':
      forgetDisplaced(table, input.playerHash);
      return sit(game, table, input);
    case 'transfer':
      return transfer(table, input);
    case 'adoptToken':
      return adoptToken(table, input);
    case 'hostCode':
      noteHostCode(table, input.seat);
      return undefined;
    case 'rematch':
      table.rematch = {
        id: input.id,
        watchId: input.watchId,
        ...(input.game && { game: input.game }),
      };
      return undefined;
    case 'blockSpectator':
      return block(table, input);
    case 'invitation':
      return replaceInvitation(table, input.code);
    case 'group':
      table.group = input.id;
      return undefined;
    case 'request':
      return handleRequest(game, table, input, context);
    case 'command':
      return applyCommand(game, table, input, context);
    case 'time':
      return game.apply(required(table.game, 'game'), input, context);
    case 'halt':
      if (table.status === 'ended') return undefined;
      setRunning(table, false);
      table.halted = true;
      return undefined;
    case 'cutOff':
      Object.assign(table, { status: 'ended', cutOff: true, dropped: [] });
      return undefined;
    case 'probe':
    case 'migrated':
      return undefined;
    default:
      return handlePresence(game, table, input);
  }
}

/** One input applied to a table. It is pure: the same arguments always give the same result. */
export function* stepsOfTransition(
  deal: Deal,
  before: TableState,
  input: TableInput,
  now: number,
  withPatches = true,
): Steps<Transition> {
  const rest: Steps[] = [];
  const draft = draftOf(before);
  const facts: AddressedFact[] = [];
  const refusal = applyInput(deal.game, draft, input, {
    now,
    random: (stream) => openStream(deal.seed, stream, draft.draws),
    emit: (fact, audience) => facts.push({ fact, audience }),
    goOn: (steps) => rest.push(steps),
  });
  if (refusal) return { state: before, patches: [], facts: [], refusal };

  for (const steps of rest) yield* steps;
  draft.time = now;
  if (draft.game && deal.game.outcome(draft.game)) draft.status = 'ended';
  const state = snapshotOf(draft);
  return { state, patches: withPatches ? patchesBetween(before, state) : [], facts };
}

/** The same in one go, where nobody else is waiting. */
export function transition(...terms: Parameters<typeof stepsOfTransition>): Transition {
  return finish(stepsOfTransition(...terms));
}

/** When the table next needs a `time` input, if it is running. */
export function deadlineOf(game: Game, state: TableState): number | undefined {
  return state.status === 'playing' && state.game
    ? game.clock?.nextDeadline(state.game)
    : undefined;
}

/** What the bot would do in a seat now. */
export function botCommand(game: Game, state: TableState, seat: number, now: number): unknown {
  if (state.status !== 'playing' || !state.game) return undefined;
  const people = state.seats.flatMap((one, at) => (isBotPlaying(one) ? [] : at));
  const company = { now, people, standIn: state.seats[seat]?.standIn === true };
  return game.bot(game.publicView(state.game), game.seatView(state.game, seat), company);
}

/** How long it thinks first, at a human pace. */
export function botPause(game: Game, state: TableState, seat: number, now: number): number {
  return game.botPause(game.publicView(required(state.game, 'game')), seat, now);
}

/** A bot with nothing to do sleeps until the next change, but under a clock time itself is news. */
export function botKeepsWatch(
  game: Game,
  { status, game: state }: TableState,
  seat: number,
): boolean {
  return status === 'playing' && state !== undefined && game.clock?.isRacing(state, seat) === true;
}
