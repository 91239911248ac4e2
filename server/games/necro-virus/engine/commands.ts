import { snapshotOf } from '#server/table/engine/draft.ts';
import { patchDraft, patchesBetween } from '#server/table/engine/patches.ts';
import type { Steps } from '#server/table/engine/steps.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import type { Action, Command } from '#shared/games/necro-virus/commands.ts';
import { isAside } from '#shared/games/necro-virus/commands.ts';
import { survivorNamed, vehicleAt } from '#shared/games/necro-virus/figures.ts';
import { fixedCostOf } from '#shared/games/necro-virus/legality.ts';
import { closingOf } from '#shared/games/necro-virus/survivors/detection.ts';
import { TOPIC_OF } from '#shared/games/necro-virus/turn/answers.ts';
import { distinct, required } from '#shared/lists.ts';
import { attack } from '../combat/attacks.ts';
import { activate, expose, rest } from '../survivors/activation.ts';
import { declare } from '../survivors/movement.ts';
import { beginSearch } from '../survivors/scrounging.ts';
import { concede } from '../turn/ending.ts';
import { endTurn } from '../turn/rounds.ts';
import { setOff } from '../vehicles/driving.ts';
import { advance } from './advance.ts';
import type { Play } from './play.ts';
import { next, view } from './play.ts';

function act(play: Play, action: Action): void {
  const { board, tell } = play;
  const [survivor, activation] = activate(play, action.survivor);
  const { id, seat, tile } = survivor;
  survivor.points -= fixedCostOf(action);
  if (action.type !== 'drive') activation.driving = 0;
  switch (action.type) {
    case 'move':
      next(play, { do: 'walk', move: action });
      break;
    case 'declare':
      declare(play, survivor, activation, action.rival);
      break;
    case 'attack':
      attack(play, survivor, activation, action);
      break;
    case 'stand':
      survivor.prone = false;
      tell({ type: 'stood', survivor: id, tile });
      break;
    case 'repair': {
      const owner = (action.mounted && vehicleAt(board, tile)) || survivor;
      owner.jammed = owner.jammed.filter((weapon) => weapon !== action.weapon);
      tell({ type: 'repaired', survivor: id, tile });
      break;
    }
    case 'scrounge':
      beginSearch(play, survivor, action.pocket);
      break;
    case 'work':
      board.claims = [...view(play).claims.filter((claim) => claim.tile !== tile), { tile, seat }];
      tell({ type: 'worked', survivor: id, tile });
      expose(play, survivor, activation);
      break;
    case 'board':
    case 'debark':
      next(play, { do: 'cross', action });
      break;
    case 'drive':
      setOff(play, survivor, activation, action.path);
      break;
    case 'rest':
      rest(play, id);
      break;
  }
}

function position(play: Play): Partial<Board> {
  const { voices, moves, undoable, ...rest } = view(play);
  return rest;
}

/** Until something calls `makeFinal`, the vault is as it was, and it is enough to restore the board. */
function* actUndoably(play: Play, action: Action): Steps {
  // The last Survivor's closing roll comes before this action, and so does not make it final.
  const board = view(play);
  const [{ activation }, last] = [board, survivorNamed(board, board.activation?.survivor)];
  if (
    activation &&
    last &&
    last.id !== action.survivor &&
    typeof closingOf(board, last, activation) === 'number'
  )
    rest(play, last.id);
  const before = position(play);
  play.board.undoable += 1;
  act(play, action);
  yield* advance(play);
  if (play.board.undoable > 0) play.vault.undo.push(patchesBetween(position(play), before));
}

function* obey(play: Play, seat: number, command: Command): Steps {
  const { board, vault, tell } = play;
  const voice = required(board.voices[seat], 'seat');
  switch (command.type) {
    case 'answer':
    case 'accept': {
      const { kind, suggestion } = required(view(play).prompt, 'prompt');
      play.answer = command.type === 'answer' ? command : suggestion;
      if (command.type === 'accept' && TOPIC_OF[kind] && kind !== 'seal')
        play.accepting = { kind, seat };
      delete board.prompt;
      break;
    }
    case 'endTurn':
      endTurn(play);
      break;
    case 'undo':
      patchDraft(board, snapshotOf(required(vault.undo.pop(), 'action to undo')));
      board.undoable -= 1;
      tell({ type: 'undone', seat });
      break;
    case 'orders': {
      Object.assign(voice, { asked: distinct(command.asked), seals: command.seals });
      const topic =
        board.prompt?.seat === seat && board.phase !== 'setup' && TOPIC_OF[board.prompt.kind];
      if (!topic || voice.asked.includes(topic)) break;
      delete board.prompt;
      board.moves += 1;
      break;
    }
    case 'call':
      voice.call = command.call;
      tell({ type: 'called', seat, call: command.call });
      break;
    case 'concede':
      concede(play, seat, command.conceding);
      break;
    default:
      yield* actUndoably(play, command);
  }
}

/** A legal command, and all that follows from it. */
export function* carryOut(play: Play, seat: number, command: Command): Steps {
  if (!isAside(command)) play.board.moves += 1;
  yield* obey(play, seat, command);
  yield* advance(play);
}
