import type { Steps } from '#server/table/engine/steps.ts';
import type { Human } from '#shared/games/zombie-plague/board.ts';
import type { Command, CommandOf } from '#shared/games/zombie-plague/commands.ts';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';
import { costOf, type HumanAction } from '#shared/games/zombie-plague/humans/action-legality.ts';
import { required } from '#shared/lists.ts';
import { benefit } from '../cards/cards.ts';
import { useItem } from '../cards/items.ts';
import { search } from '../cards/searching.ts';
import { offerTrade } from '../cards/trades.ts';
import { attack } from '../combat/attacks.ts';
import { bite } from '../combat/bites.ts';
import { acceptHorde, takeUp } from '../horde/horde.ts';
import { barricade, unbarricade } from '../map/barricades.ts';
import { startEngine } from '../map/car.ts';
import { move } from '../map/movement.ts';
import { acceptPlaces, place, reorder } from '../map/placing.ts';
import { concede } from '../turn/ending.ts';
import { nextTurn } from '../turn/turns.ts';
import { advance } from './advance.ts';
import { answer } from './answers.ts';
import { boardSnapshot, humanNamed, type Play } from './play.ts';
import { undo, undoably } from './undo.ts';

/** The acting human, once it has paid. */
function paying(play: Play, deed: HumanAction): Human {
  const human = humanNamed(play, play.board.acting);
  human.points -= costOf(required(actingHuman(boardSnapshot(play)), 'acting human'), deed);
  return human;
}

type Handler<Obeyed> = (play: Play, command: Obeyed, seat: number) => void;

const HANDLERS: { [Type in Command['type']]: Handler<CommandOf<Type>> } = {
  order: (play, { humans }) => reorder(play, humans),
  agree: ({ board }, _command, seat) => board.agreed.push(seat),
  place,
  acceptPlaces: (play, _command, seat) => acceptPlaces(play, seat),

  move: (play, { figure, steps }) =>
    move(play, play.board.humans[figure] ?? takeUp(play, figure), steps),
  barricade: (play, deed) => barricade(play, deed.opening, paying(play, deed).id),
  unbarricade(play, deed) {
    const human = paying(play, deed);
    benefit(play, human, 'clawHammer');
    unbarricade(play, deed.opening, human.id);
  },
  search: (play, deed) => search(play, paying(play, deed)),
  trade: (play, { partner, cards }) =>
    offerTrade(play, humanNamed(play, play.board.acting), humanNamed(play, partner), cards),
  attack: (play, deed) => attack(play, paying(play, deed), deed.mode),
  use: (play, deed) => useItem(play, paying(play, deed), deed.card),
  startEngine: (play, deed) => startEngine(play, paying(play, deed)),

  bite: (play, { zombie }) => bite(play, takeUp(play, zombie)),
  hold(play, { zombie }) {
    takeUp(play, zombie).points = 0;
  },
  acceptHorde,

  endTurn: nextTurn,
  undo: (play, _command, seat) => undo(play, seat),
  answer: (play, { choice }) => answer(play, choice),
  call({ board, tell }, { call, square }, seat) {
    const said = { seat, call, ...(square && { square }) };
    const others = board.calls?.filter((one) => one.seat !== seat) ?? [];
    board.calls = [...others, { ...said, round: board.round }];
    tell({ type: 'called', ...said });
  },
  concede: (play, { conceding }, seat) => concede(play, seat, conceding),
};

const OUTSIDE_TURNS: readonly Command['type'][] = ['order', 'agree', 'undo', 'concede', 'call'];

function* obey(play: Play, seat: number, command: Command): Steps {
  (HANDLERS[command.type] as Handler<Command>)(play, command, seat);
  yield* advance(play);
}

/** A legal command, and all that follows from it. */
export function carryOut(play: Play, seat: number, command: Command): Steps {
  const work = obey(play, seat, command);
  return OUTSIDE_TURNS.includes(command.type) ? work : undoably(play, work);
}
