import { produce } from 'immer';
import { expect } from 'vitest';
import { necroVirus } from '#server/games/necro-virus/game.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { transition } from '#server/table/engine/transition.ts';
import { newTableState } from '#server/table/state.ts';
import { depotOf, SURVIVORS } from '#shared/games/necro-virus/content/survivors.ts';
import { VEHICLES } from '#shared/games/necro-virus/content/vehicles.ts';
import { awaitedSeat, clockwiseFrom, figureNamed } from '#shared/games/necro-virus/figures.ts';
import { stepsFrom } from '#shared/games/necro-virus/map/town.ts';
import { range, repeat } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';

/** The game, but each die shows what `next` gives. If that is nothing, it is really rolled. */
export function withDice(next: () => number | undefined) {
  const apply = (draft, input, context) => {
    const die = { below: (faces) => (next() ?? context.random('dice').below(faces) + 1) - 1 };
    return necroVirus.apply(draft, input, {
      ...context,
      random: (stream) => (stream === 'dice' ? die : context.random(stream)),
    });
  };
  return { ...necroVirus, apply };
}

/** A table that a test plays through `transition`, as the server does. */
export class TestGame {
  facts = [];
  private dice = [];
  /** Unless luck is trusted, a roll that the test has not scripted fails it. */
  private isLucky = false;

  constructor(
    private readonly seed,
    private table,
  ) {}

  static start(seats, options = {}, seed = 'test') {
    const table = newTableState({
      options: necroVirus.optionsParser.parse(options),
      listed: false,
      botPace: 'instant',
      seats: range(seats).map((seat) => ({ name: `Player ${seat}`, tokenHash: `${seat}` })),
    });
    return new TestGame(seedFrom(seed), table).apply({
      kind: 'request',
      seat: 0,
      request: { type: 'start' },
    });
  }

  private apply(input) {
    const game = withDice(() => {
      if (this.dice.length === 0 && !this.isLucky) throw new Error('A die was not scripted');
      return this.dice.shift();
    });
    const { state, facts, refusal } = transition({ game, seed: this.seed }, this.table, input, 0);
    if (refusal) throw new Error(`${JSON.stringify(input)} was refused: ${refusal.code}`);
    expect(this.dice, 'dice left over').toEqual([]);
    this.table = state;
    this.facts.push(...factsFor(facts, undefined));
    return this;
  }

  /** Exactly the dice that the next command rolls. */
  roll(...dice) {
    this.dice = dice;
    return this;
  }

  trustLuck() {
    this.isLucky = true;
    return this;
  }

  arrange(edit) {
    this.table = produce(this.table, ({ game }) => void edit(game));
    return this;
  }

  copy() {
    return new TestGame(this.seed, this.table);
  }
  get state() {
    return this.table.game;
  }
  get options() {
    return this.table.options;
  }
  get board() {
    return this.state.board;
  }
  get depot() {
    return this.board.players[0].depot;
  }
  get hans() {
    return this.figure('hans');
  }
  get tina() {
    return this.figure('tina');
  }
  figure(id) {
    return figureNamed(this.board, id);
  }
  told(type) {
    return this.facts.filter((fact) => fact.type === type);
  }

  /** A tile by its name, such as `B3`. */
  at(name) {
    return (Number(name.slice(1)) - 1) * this.board.town.size + name.charCodeAt(0) - 65;
  }
  where(id) {
    const [{ tile }, { size }] = [this.figure(id), this.board.town];
    return `${String.fromCharCode(65 + (tile % size))}${Math.floor(tile / size) + 1}`;
  }

  /** Tiles may be given by name, at any depth. */
  private whole(command) {
    const fields = typeof command === 'string' ? { type: command } : command;
    return JSON.parse(JSON.stringify(fields), (_, value) =>
      /^[A-M]\d+$/.test(value) && typeof value === 'string' ? this.at(value) : value,
    );
  }

  send(command, seat = awaitedSeat(this.board)) {
    return this.apply({ kind: 'command', seat, command: this.whole(command) });
  }

  /** The code with which a command would be refused. It fails if the refusal has changed anything. */
  refusal(command, seat = awaitedSeat(this.board)) {
    const input = { kind: 'command', seat, command: this.whole(command) };
    const { refusal, state, facts } = transition(
      { game: necroVirus, seed: this.seed },
      this.table,
      input,
      0,
    );
    if (refusal && (state !== this.table || facts.length > 0))
      throw new Error('A refusal left a trace');
    return refusal?.code;
  }

  act(type, fields = {}, survivor = 'hans') {
    return this.send({ type, survivor, ...fields });
  }
  actRefusal(type, fields = {}, survivor = 'hans') {
    return this.refusal({ type, survivor, ...fields });
  }
  move(...path) {
    return this.act('move', { path });
  }
  attack(weapon, target = 'z1', fields = {}, survivor = 'hans') {
    return this.act('attack', { weapon, target, ...fields }, survivor);
  }
  answer(fields) {
    return this.send({ type: 'answer', ...fields });
  }

  /** Ends the round with no Survivor acting or rolling. The dice are those of the zombies, and of what follows. */
  toZombies(...dice) {
    this.arrange(({ board, vault }) => {
      for (const survivor of board.survivors) survivor.done = true;
      vault.agenda = vault.agenda.filter((step) => step.do !== 'turn');
    });
    return this.roll(...dice).send('endTurn');
  }

  /** On to the next round, which begins with this event. */
  withEvent(card, ...dice) {
    return this.arrange(({ vault }) => vault.events.cards.unshift(card)).toZombies(...dice);
  }

  /** The bots play every seat, until the end or a condition. */
  playOn(until = (_game): unknown => false) {
    this.trustLuck();
    while (!this.board.ending && !until(this)) {
      const seat = awaitedSeat(this.board);
      this.send(necroVirus.bot(this.board, { seat }, { now: 0, people: [], standIn: false }));
    }
    return this;
  }
}

/** A square town from a few rows, filled out with clear road. Every pocket holds Ammo and Rations. */
function drawnTown(rows = '') {
  const drawn = rows.split('/').map((row) => row.trim());
  const tiles = range(9)
    .map((row) => (drawn[row] ?? '').padEnd(9, '.'))
    .join('');
  const buildings = [...tiles].flatMap((letter, tile) =>
    letter === 'B' ? { tile, kind: 'home', isStart: true, loadOut: ['ammo', 'rations'] } : [],
  );
  return { size: 9, tiles, buildings };
}

/**
 * Seat 0's turn in round 1, in Airdrop unless the options say otherwise. `map` has rows parted by
 * slashes, or is `real`. A Survivor is its tile and any of `prone`, `detected`, `bitten` and its
 * seat, as in `hans: 'B2 detected 1'`. Zombies are tiles, and `B2-` is a prone one.
 */
export function position({
  map,
  seats = 2,
  options = { mission: 'airdrop' },
  zombies = '',
  vehicles = {},
  cargo = [],
  cards = [],
  depot = {},
  asked = [],
  board: more = {},
  ...survivors
}) {
  const game = TestGame.start(seats, options).playOn(({ board }) => board.round > 0);
  game.arrange(({ board }) => {
    if (map === 'real') return;
    board.town = drawnTown(map);
  });
  return game.copy().arrange(({ board, vault }) => {
    const { town } = board;
    const placed = zombies.split(' ').filter(Boolean);
    Object.assign(board, {
      round: 1,
      button: 0,
      mover: 0,
      phase: 'survivors',
      claims: [],
      zombiesMade: placed.length,
      pockets: town.buildings.flatMap(({ tile: building, loadOut }) =>
        stepsFrom(town, building).map((tile) => ({ tile, building, chits: [...loadOut] })),
      ),
      zombies: placed.map((name, at) => ({
        id: `z${at + 1}`,
        tile: game.at(name.replace('-', '')),
        prone: name.endsWith('-'),
      })),
      cargo: cargo.map((name) => ({ tile: game.at(name), isVehicle: false })),
      vehicles: Object.entries(vehicles).map(([name, tile]) => ({
        tile: game.at(tile),
        card: VEHICLES.find((card) => card.name === name),
        holder: 0,
        wrecked: false,
        jammed: [],
        fired: [],
        driven: false,
      })),
      survivors: Object.entries(survivors).map(([id, text]) => {
        const [tile, ...words] = text.split(' ');
        const flags = Object.fromEntries(
          ['prone', 'detected', 'bitten'].map((flag) => [flag, words.includes(flag)]),
        );
        return {
          id,
          seat: Number(words.find(Number) ?? 0),
          tile: game.at(tile),
          card: SURVIVORS.find(({ name }) => name === id),
          ...flags,
          jammed: [],
          points: 4,
          done: false,
          stays: false,
        };
      }),
      ...more,
    });
    delete board.prompt;
    for (const player of board.players) player.depot = depotOf(depot);
    for (const voice of board.voices) voice.asked = asked;
    vault.agenda = [
      { do: 'act' },
      ...clockwiseFrom(board, 0)
        .slice(1)
        .map((seat) => ({ do: 'turn', seat })),
      { do: 'zombies' },
    ];
    vault.events.cards = repeat('nothing', 20);
    vault.scrounge.cards.unshift(...cards);
    vault.survivors = SURVIVORS.filter(({ name }) => !(name in survivors));
    vault.vehicles = VEHICLES.filter(({ name }) => !(name in vehicles));
  });
}
