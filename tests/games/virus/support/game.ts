import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { deadlineOf, transition } from '#server/table/engine/transition.ts';
import { newTableState } from '#server/table/state.ts';
import { LAG_ALLOWANCE_MS } from '#shared/games/virus/limits.ts';
import { neighbour } from '#shared/games/virus/map/grid.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { range, sum } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import { readDrawing, wordsOnBoard } from './drawing.ts';

/** In a list of squares, a piece that lands on none. */
export const MISS = -1;

export const NO_PURCHASE = { type: 'buy', discards: [], flips: [], majorAdvantages: 0, basket: {} };

/** The real game, but for throws whose squares have been put in the script. */
function withScriptedThrows(script) {
  const scripted = {
    chance() {
      const hits = script[0] !== MISS;
      if (!hits) script.shift();
      return hits;
    },
    below: () => script.shift(),
  };
  const apply = (draft, input, context) => {
    const random = (stream) =>
      stream === 'throws' && script.length > 0 ? scripted : context.random(stream);
    return virus.apply(draft, input, { ...context, random });
  };
  return { ...virus, apply };
}

/** A table that a test plays through `transition`, as the server does. */
export class TestGame {
  #script = [];
  #facts = [];
  #deal;
  #table;

  constructor(seed, table) {
    this.#deal = { game: withScriptedThrows(this.#script), seed };
    this.#table = table;
  }

  /** A game as it is really set up, but that asks every choice unless told otherwise. Boss players sit after the heroes. */
  static start(heroes, options = {}, seed = 'test') {
    const table = newTableState({
      options: virus.optionsParser.parse(options),
      listed: false,
      botPace: 'instant',
      seats: range(heroes + (options.bossPlayers ?? 0)).map((seat) => ({
        name: `Hero ${seat}`,
        standIn: false,
        // Only a seat that a person holds plays quickly.
        ...(options.quickPlay && { tokenHash: `${seat}` }),
      })),
    });
    const game = new TestGame(seedFrom(seed), table);
    return game.#apply({ kind: 'request', seat: 0, request: { type: 'start' } });
  }

  #apply(input, now = this.now) {
    const { state, facts, refusal } = transition(this.#deal, this.#table, input, now);
    if (refusal) throw new Error(`${JSON.stringify(input)} was refused: ${refusal.code}`);
    this.#table = state;
    this.#facts.push(...facts);
    return this;
  }

  get now() {
    return this.#table.time;
  }

  get board() {
    return virus.publicView(this.#table.game);
  }

  get vault() {
    return this.#table.game.vault;
  }

  get outcome() {
    return virus.outcome(this.#table.game);
  }

  /** Nothing until the game has ended. */
  get teamWon() {
    return this.outcome && virus.progress(this.board).lostTo === undefined;
  }

  /** Who is awaited, and for what, as `[seat, kind]`. */
  get awaited() {
    return this.board.awaited.map(({ seat, kind }) => [seat, kind]);
  }

  hero(seat) {
    return this.board.heroes[seat];
  }

  /** The causes of a hero's wounds. */
  wounds(seat) {
    return this.hero(seat).wounds.map(({ cause }) => cause);
  }

  /** The ids of the creatures of a figure, or of the Bosses. */
  ids(figure) {
    return Object.values(this.board.creatures)
      .filter((creature) => (creature.boss ? 'boss' : creature.figure) === figure)
      .map(({ id }) => id);
  }

  prompt(seat) {
    return virus.seatView(this.#table.game, seat).prompt;
  }

  /** The public facts of these types. */
  facts(...types) {
    return factsFor(this.#facts, undefined).filter(({ type }) => types.includes(type));
  }

  /** All that a seat has been sent, or with no seat a spectator. */
  seenBy(seat) {
    const view = seat === undefined ? undefined : virus.seatView(this.#table.game, seat);
    return { board: this.board, view, facts: factsFor(this.#facts, seat) };
  }

  /** Edits the state, for a position that would take long to reach, and lets the rules settle. */
  arrange(edit) {
    this.#table = structuredClone(this.#table);
    edit(this.#table.game);
    return this.#apply({ kind: 'time' });
  }

  /** Goes back to an earlier board. The random streams run on. */
  replaceBoard(board) {
    this.#table = { ...this.#table, game: { ...this.#table.game, board } };
    return this;
  }

  /** A second table in the same position, to try another line of play. */
  copy() {
    return new TestGame(this.#deal.seed, this.#table);
  }

  forgetFacts() {
    this.#facts = [];
    return this;
  }

  /** Sends a command that must be obeyed. A bare type stands for a command with no fields. */
  send(seat, command) {
    const whole = typeof command === 'string' ? { type: command } : command;
    return this.#apply({ kind: 'command', seat, command: whole });
  }

  /** The code with which a command would be refused. The table stays as it is either way. */
  refusal(seat, command) {
    const whole = typeof command === 'string' ? { type: command } : command;
    const input = { kind: 'command', seat, command: whole };
    return transition(this.#deal, this.#table, input, this.now).refusal?.code;
  }

  step(seat, side) {
    return { type: 'move', to: neighbour(this.hero(seat).cell, side) };
  }

  move(seat, ...sides) {
    for (const side of sides) this.send(seat, this.step(seat, side));
    return this;
  }

  /** The command to explore, by default with the first card of the display, unturned. */
  exploring(seat, side, { card = this.hero(seat).display[0].id, turns = 0 } = {}) {
    return { ...this.step(seat, side), type: 'explore', card, turns };
  }

  explore(seat, side, how) {
    return this.send(seat, this.exploring(seat, side, how));
  }

  /**
   * Sends a command that throws. The pieces land on these squares, cubes first, then bullets,
   * then tokens in the order of `PIECES`. By default each is alone on its own.
   */
  throw(seat, command, squares = range(sum(Object.values(command.loadout), Number))) {
    this.#script.push(...squares);
    this.send(seat, command);
    expect(this.#script, 'squares left over').toEqual([]);
    return this;
  }

  fight(seat, loadout, squares) {
    return this.throw(seat, { type: 'fight', loadout, joint: false }, squares);
  }

  spend(seat, outcome = {}) {
    return this.send(seat, { type: 'spend', kills: [], dodges: [], ...outcome });
  }

  /** The command that picks the first option with these fields, or else the suggestion. */
  answering(seat, wanted, flip) {
    const { id, options, suggested } = this.prompt(seat);
    const matches = (option) =>
      Object.entries(wanted).every(([key, value]) => String(option[key]) === String(value));
    const option = wanted ? options.findIndex(matches) : suggested;
    if (option < 0) throw new Error(`No option ${JSON.stringify(wanted)}`);
    return { type: 'answer', prompt: id, option, ...(flip && { flip }) };
  }

  answer(seat, wanted, flip) {
    return this.send(seat, this.answering(seat, wanted, flip));
  }

  /** Lets time pass, with a time input at every deadline on the way. */
  wait(milliseconds) {
    const until = this.now + milliseconds;
    const due = () => deadlineOf(virus, this.#table) ?? Number.POSITIVE_INFINITY;
    while (due() <= until) this.#apply({ kind: 'time' }, Math.max(due(), this.now));
    this.#table = { ...this.#table, time: until };
    return this;
  }

  /** Runs the clock out, or with none has all pass, and goes on to what next needs a player. */
  endClock() {
    if (!hasClock(this.board)) {
      for (const { seat, done } of heroesInside(this.board))
        if (!done) this.send(seat, { type: 'done', done: true });
      return this;
    }
    return this.wait(this.board.clockEndsAt + LAG_ALLOWANCE_MS - this.now);
  }

  /** Plays on, by suggestions and buying nothing, to a kind of prompt or to a phase. */
  playTo(goal) {
    const reached = () =>
      this.board.phase === goal || this.board.awaited.some(({ kind }) => kind === goal);
    while (!reached()) {
      if (this.outcome) throw new Error(`The game ended before ${goal}`);
      const [first] = this.board.awaited;
      if (!first && !hasClock(this.board)) this.endClock();
      else if (!first) this.wait(deadlineOf(virus, this.#table) - this.now);
      else if (first.kind === 'shop') this.send(first.seat, NO_PURCHASE);
      else this.answer(first.seat);
    }
    return this;
  }

  /** Plays on to the next turn's running clock. */
  nextClock() {
    return this.playTo(hasClock(this.board) ? 'ready' : 'shop').playTo('realTime');
  }

  /**
   * Checks where the heroes, creatures, explosives, antidote and edge tokens are, and the cubes
   * too if the map shows any. Colours and marks need not be drawn again.
   */
  expectMap(text) {
    const { rooms, edges } = readDrawing(text);
    const counts = (word) => text.includes('cube') || !word.startsWith('cube');
    const listed = (cells, words) =>
      Object.fromEntries(
        cells
          .map((cell) => [cell, words(cell).filter(counts).sort().join(' ')])
          .filter(([, listing]) => listing),
      );
    const { board } = this;
    const drawn = (cell) => rooms[cell].words.filter((word) => word !== 'start');
    expect(listed(Object.keys(board.rooms), (cell) => wordsOnBoard(board, cell))).toEqual(
      listed(Object.keys(rooms), drawn),
    );
    expect(board.edges).toEqual(edges);
    expect(Object.keys(board.rooms)).toEqual(expect.arrayContaining(Object.keys(rooms)));
    return this;
  }
}
