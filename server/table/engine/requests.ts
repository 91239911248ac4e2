import { safeParse } from 'zod/mini';
import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { TableRequest } from '#shared/table/protocol.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { Context, Game } from '../game.ts';
import { malformed } from '../malformed.ts';
import { block, unblock } from '../seats/blocking.ts';
import { setPace } from '../seats/pace.ts';
import {
  addBot,
  freeAvatar,
  handOver,
  pickAvatar,
  remove,
  vacate,
  whyWrongSeat,
} from '../seats/seating.ts';
import {
  lineUp,
  oppose,
  startingOptions,
  startingSeats,
  whyCannotStart,
  whyUnevenTeams,
} from '../seats/sides.ts';
import { isAbandoned, type TableInput, type TableState } from '../state.ts';

type When = TableStatus | 'unfinished' | 'always';

/** Who may ask for what, and when. */
const TERMS: Record<TableRequest['type'], { by: 'host' | 'player'; when: When }> = {
  setOptions: { by: 'host', when: 'lobby' },
  addBot: { by: 'host', when: 'lobby' },
  oppose: { by: 'host', when: 'lobby' },
  start: { by: 'host', when: 'lobby' },
  pause: { by: 'host', when: 'playing' },
  resume: { by: 'host', when: 'paused' },
  remove: { by: 'host', when: 'unfinished' },
  block: { by: 'host', when: 'unfinished' },
  setPace: { by: 'host', when: 'unfinished' },
  newInvitation: { by: 'host', when: 'lobby' },
  unblock: { by: 'host', when: 'always' },
  blockSpectator: { by: 'host', when: 'ended' },
  deleteLine: { by: 'host', when: 'always' },
  handOver: { by: 'host', when: 'always' },
  setAccess: { by: 'host', when: 'always' },
  pickAvatar: { by: 'player', when: 'lobby' },
  ready: { by: 'player', when: 'lobby' },
  leave: { by: 'player', when: 'unfinished' },
  standIn: { by: 'player', when: 'unfinished' },
  takeBack: { by: 'player', when: 'unfinished' },
  hint: { by: 'player', when: 'playing' },
  rematch: { by: 'player', when: 'ended' },
  playNext: { by: 'player', when: 'ended' },
};

/** Why the table must be in another status than it is. */
export function wrongStatus({ status }: TableState, wanted: When): Refusal | undefined {
  if (status === wanted || wanted === 'always') return undefined;
  if (status === 'ended') return tableRefusal('ended');
  if (wanted === 'unfinished') return undefined;
  if (wanted === 'ended') return tableRefusal('notEnded');
  if (wanted === 'lobby') return tableRefusal('started');
  if (status === 'lobby') return tableRefusal('notStarted');
  return tableRefusal(status === 'paused' ? 'paused' : 'notPaused');
}

export function whyNotAllowed(
  table: TableState,
  seat: number | undefined,
  type: TableRequest['type'],
): Refusal | undefined {
  if (seat === undefined) return tableRefusal('notSeated');
  // Before the start, the choice of game is the host's.
  const { by, when } = TERMS[type === 'playNext' && table.status === 'lobby' ? 'setOptions' : type];
  if (by === 'host' && seat !== table.host) return tableRefusal('notHost');
  // The owner could undo neither.
  const isForGood = table.status === 'lobby' ? type === 'playNext' : type === 'setPace';
  if (isForGood && seat !== table.owner) return tableRefusal('ownerOnly');
  return isAbandoned(table) ? tableRefusal('movedOn') : wrongStatus(table, when);
}

export function setRunning(table: TableState, running: boolean): void {
  table.status = running ? 'playing' : 'paused';
  table.dropped = [];
  delete table.halted;
}

export function noteHelp(table: TableState, kind: 'hints' | 'bots'): void {
  if (table.deal?.day && !table.helpedBy?.[kind])
    table.helpedBy = { ...table.helpedBy, [kind]: true };
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Only the options that are named change, so that two changes under way cannot undo each other. */
function setOptions(game: Game, table: TableState, changes: unknown): Refusal | undefined {
  if (table.deal) return tableRefusal('dealFixed');
  const { options } = table;
  const wanted = isRecord(options) && isRecord(changes) ? { ...options, ...changes } : changes;
  const parsed = safeParse(game.optionsParser, wanted);
  if (!parsed.success) return malformed('badOptions', 'The options', parsed.error);
  const limit = game.seating(parsed.data).most;
  if (table.seats.length > limit) return tableRefusal('tooManySeats');
  table.options = parsed.data;
  // It is no longer the game that the group asked to play again.
  table.startsWhenReady = false;
  for (const seat of table.seats) {
    if (seat.avatar >= limit) seat.avatar = freeAvatar(table.seats);
    // They were ready for another game than this.
    seat.ready = seat.tokenHash === undefined;
  }
  return undefined;
}

function start(game: Game, table: TableState, context: Context<unknown>): Refusal | undefined {
  const options = startingOptions(game, table);
  const refusal =
    whyCannotStart(game, { options, deal: table.deal }, table.seats.length) ??
    whyUnevenTeams(game, table);
  if (refusal) return refusal;
  table.options = options;
  lineUp(game, table);
  table.game = game.start(options, startingSeats(game, table), context);
  table.status = 'playing';
  return undefined;
}

/** Carries out a request about the table itself, on a draft, or says why not. */
export function handleRequest(
  game: Game,
  table: TableState,
  { seat, request, attentive = [] }: Extract<TableInput, { kind: 'request' }>,
  context: Context<unknown>,
): Refusal | undefined {
  const refusal = whyNotAllowed(table, seat, request.type);
  if (refusal) return refusal;

  const mine = required(table.seats[seat], 'seat');
  switch (request.type) {
    case 'setOptions':
      return setOptions(game, table, request.options);
    case 'addBot':
      return addBot(game, table);
    case 'start':
      return start(game, table, context);
    case 'remove':
      return whyWrongSeat(table, request) ?? remove(table, request.seat);
    case 'block': {
      const { name = '', playerHash } = table.seats[request.seat] ?? {};
      return (
        whyWrongSeat(table, request) ??
        block(table, { name, playerHash }) ??
        remove(table, request.seat)
      );
    }
    case 'unblock':
      unblock(table, request.name);
      break;
    case 'setPace':
      return setPace(table, request.pace);
    case 'hint':
      noteHelp(table, 'hints');
      break;
    case 'leave':
      return vacate(table, seat);
    case 'handOver':
      return whyWrongSeat(table, request) ?? handOver(table, request.seat);
    case 'oppose':
      return whyWrongSeat(table, request) ?? oppose(game, table, request.seat);
    case 'pickAvatar':
      return pickAvatar(game, table, mine, request.avatar);
    case 'pause':
    case 'resume':
      setRunning(table, request.type === 'resume');
      break;
    case 'setAccess':
      table.access = {
        listed: request.listed ?? table.access.listed,
        locked: request.locked ?? table.access.locked,
        spectatorLimit: request.spectatorLimit ?? table.access.spectatorLimit,
      };
      break;
    case 'ready':
      mine.ready = request.ready;
      // If it cannot start, the lobby says why and its host puts that right.
      if (table.startsWhenReady && table.seats.every(({ ready }) => ready)) {
        start(game, table, context);
      }
      break;
    case 'standIn': {
      const { seat: whose = seat } = request;
      const held = table.seats[whose];
      if (held?.tokenHash === undefined) return tableRefusal('notAPlayer');
      if (whose !== seat && attentive.includes(whose)) return tableRefusal('notAway');
      held.standIn = true;
      break;
    }
    case 'takeBack':
      mine.standIn = false;
      break;
  }
  return undefined;
}
