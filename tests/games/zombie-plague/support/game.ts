import { expect } from 'vitest';
import { advance } from '#server/games/zombie-plague/engine/advance.ts';
import { playOn } from '#server/games/zombie-plague/engine/play.ts';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { nextTurn } from '#server/games/zombie-plague/turn/turns.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { transition } from '#server/table/engine/transition.ts';
import { newTableState } from '#server/table/state.ts';
import { awaitedSeats } from '#shared/games/zombie-plague/figures.ts';
import { withFaces } from '#shared/games/zombie-plague/views.ts';
import { range } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import { withDice } from './dice.ts';

/** A bare type stands for a command with no fields. */
export function whole(command) {
  return typeof command === 'string' ? { type: command } : command;
}

/** A table that a test plays through `transition`, as the server does. */
export class TestGame {
  #dice = [];
  #facts = [];
  #unscriptedDie = (): number | undefined => {
    throw new Error('A die was not scripted');
  };
  #seed;
  #table;

  constructor(seed, table) {
    this.#seed = seed;
    this.#table = table;
  }

  /** A game as it is really set up. The zombie player has the last seat. */
  static start(seats, options = {}, seed = 'test') {
    const table = newTableState({
      options: zombiePlague.optionsParser.parse(options),
      listed: false,
      botPace: 'instant',
      seats: range(seats).map((seat) => ({ name: `Player ${seat}`, standIn: false })),
    });
    const start = { kind: 'request', seat: 0, request: { type: 'start' } };
    return new TestGame(seedFrom(seed), table).#apply(start);
  }

  #apply(input, game = zombiePlague) {
    const deal = {
      game: withDice(() => this.#dice.shift() ?? this.#unscriptedDie(), game),
      seed: this.#seed,
    };
    const { state, facts, refusal } = transition(deal, this.#table, input, 0);
    if (refusal) throw new Error(`${JSON.stringify(input)} was refused: ${refusal.code}`);
    expect(this.#dice, 'dice left over').toEqual([]);
    this.#table = state;
    this.#facts.push(...facts);
    return this;
  }

  /** Exactly the dice that the next command rolls. Any other roll throws. */
  roll(...dice) {
    this.#dice = dice;
    return this;
  }

  /** From now on, dice that are not scripted are really rolled. */
  trustLuck() {
    return this.alwaysRoll(undefined);
  }

  /** From now on, dice that are not scripted show this. */
  alwaysRoll(die) {
    this.#unscriptedDie = () => die;
    return this;
  }

  /** Edits the state, given as the rules' `Play`, and lets the rules settle. */
  arrange(edit) {
    const apply = (draft, _input, context) => {
      const play = playOn(draft, context);
      edit(play);
      context.goOn(advance(play));
    };
    return this.#apply({ kind: 'time' }, { ...zombiePlague, apply });
  }

  /** A second table in the same position, to try another line of play. */
  copy() {
    return new TestGame(this.#seed, this.#table);
  }

  forgetFacts() {
    this.#facts = [];
    return this;
  }

  get state() {
    return this.#table.game;
  }

  get options() {
    return this.#table.options;
  }

  get seats() {
    return this.#table.seats.length;
  }

  /** With the face of every card. `seenBy` gives what is really sent. */
  get board() {
    return withFaces(this.state.board, this.state.vault.faces);
  }

  /** The top card first. */
  get deck() {
    return this.state.vault.deck.toReversed();
  }

  get outcome() {
    return zombiePlague.outcome(this.state);
  }

  /** Nothing until the game has ended. */
  get teamWon() {
    return this.outcome && zombiePlague.progress(this.board).lostTo === undefined;
  }

  get awaited() {
    return awaitedSeats(this.state.board);
  }

  figure(id) {
    const { humans, zombies } = this.board;
    return humans[id] ?? zombies[id];
  }

  /** As 'F7 north', or nothing if it is not on the board. */
  pose(id) {
    const figure = this.figure(id);
    return figure && `${figure.square} ${figure.facing}`;
  }

  points(id) {
    return this.figure(id).points;
  }

  /** The faces of a figure's cards. */
  cards(id) {
    return this.figure(id).cards.map(({ face }) => face);
  }

  fate(id) {
    return this.board.roster.find((member) => member.id === id).fate;
  }

  /** The id of a card that someone holds. */
  card(face) {
    const { humans, zombies } = this.board;
    const held = Object.values({ ...humans, ...zombies }).flatMap(({ cards }) => cards);
    return held.find((card) => card.face === face).id;
  }

  /** The public facts of these types. */
  facts(...types) {
    return factsFor(this.#facts, undefined).filter(({ type }) => types.includes(type));
  }

  /** All that a seat has been sent, or with no seat a spectator. */
  seenBy(seat) {
    const view = seat === undefined ? undefined : zombiePlague.seatView(this.state, seat);
    return { board: zombiePlague.publicView(this.state), view, facts: factsFor(this.#facts, seat) };
  }

  /** Sends a command that must be obeyed, by default from the seat that is awaited. */
  send(command, seat = this.awaited[0]) {
    return this.#apply({ kind: 'command', seat, command: whole(command) });
  }

  /** What would come of a command. The table stays as it is either way. */
  attempt(command, seat = this.awaited[0]) {
    const input = { kind: 'command', seat, command: whole(command) };
    const deal = { game: zombiePlague, seed: this.#seed };
    const { refusal, state, facts } = transition(deal, this.#table, input, 0);
    return { refusal, isUnchanged: state === this.#table && facts.length === 0 };
  }

  /** The code with which a command would be refused. */
  refusal(command, seat?) {
    return this.attempt(command, seat).refusal?.code;
  }

  move(figure, ...steps) {
    return this.send({ type: 'move', figure, steps });
  }

  moveRefusal(figure, ...steps) {
    return this.refusal({ type: 'move', figure, steps });
  }

  attack(mode = 'weapon') {
    return this.send({ type: 'attack', mode });
  }

  bite(zombie = 'z1') {
    return this.send({ type: 'bite', zombie });
  }

  use(face) {
    return this.send({ type: 'use', card: this.card(face) });
  }

  answer(choice) {
    return this.send({ type: 'answer', choice });
  }

  /** The humans who are left pass, and nothing spawns, so that the horde is to move. */
  toZombies() {
    this.arrange(({ board }) => board.omens.push('quietStreet'));
    const { round } = this.board;
    while (this.board.phase === 'humans' && this.board.round === round) this.send('endTurn');
    return this;
  }

  /** On to the next round's first turn, with no zombie spawned or moved. The dice are that turn's. */
  nextRound(...dice) {
    return this.roll(...dice).arrange((play) => {
      play.vault.turns = [];
      nextTurn(play);
    });
  }
}
