import { produce } from 'immer';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import { transition } from '#server/table/engine/transition.ts';
import { newTableState } from '#server/table/state.ts';
import {
  copiesOf,
  OTHER_CARDS,
  sorted,
  without,
  ZOMBIE_PILE,
  zombiesOn,
} from '#shared/games/after-the-virus/cards/set.ts';
import { CHARACTERS } from '#shared/games/after-the-virus/content/characters.ts';
import { range } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';

/** A table that a test plays through `transition`, as the server does. */
export class TestGame {
  facts = [];

  constructor(
    private readonly seed,
    private table,
  ) {}

  /** At the choice of characters. */
  static open(seats, options = {}, seed = 'test') {
    const table = newTableState({
      options: afterTheVirus.optionsParser.parse(options),
      listed: false,
      botPace: 'instant',
      seats: range(seats).map((seat) => ({ name: `Player ${seat}`, standIn: false })),
    });
    return new TestGame(seedFrom(seed), table).apply({
      kind: 'request',
      seat: 0,
      request: { type: 'start' },
    });
  }

  /** With the first hands drawn. */
  static start(seats, options = {}, seed = 'test', characters = CHARACTERS) {
    const game = TestGame.open(seats, options, seed);
    for (const seat of range(seats))
      game.send({ type: 'choose', character: characters[seat] }, seat);
    return game;
  }

  private attempt(input) {
    return transition({ game: afterTheVirus, seed: this.seed }, this.table, input, 0);
  }

  private apply(input) {
    const { state, facts, refusal } = this.attempt(input);
    if (refusal) throw new Error(`${JSON.stringify(input)} was refused: ${refusal.code}`);
    this.table = state;
    this.facts.push(...factsFor(facts, undefined));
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
  get me() {
    return this.board.players[0];
  }
  get mate() {
    return this.board.players[1];
  }

  send(command, seat = 0) {
    return this.apply({ kind: 'command', seat, command });
  }

  /** The code with which a command would be refused. It fails if the refusal has changed anything. */
  refusal(command, seat = 0) {
    const { refusal, state, facts } = this.attempt({ kind: 'command', seat, command });
    if (refusal && (state !== this.table || facts.length > 0))
      throw new Error('A refusal left a trace');
    return refusal?.code;
  }

  use(card, fields = {}, seat = 0) {
    return this.send({ type: 'use', card, ...fields }, seat);
  }
  useRefusal(card, fields = {}, seat = 0) {
    return this.refusal({ type: 'use', card, ...fields }, seat);
  }
  prepare(card, pay = [], ammo = []) {
    return this.send({ type: 'prepare', card, pay, ammo });
  }
  take(card, slot) {
    return this.send({ type: 'takeAttack', card, ...(slot && { slot }) });
  }
  done(seat = 0) {
    return this.send({ type: 'done', done: true }, seat);
  }

  /** The bots play every seat, until the end or a condition. */
  playOn(until = (_game): unknown => false) {
    while (!this.board.ending && !until(this)) {
      const moves = this.board.players.map((_, seat) =>
        afterTheVirus.bot(this.board, { seat }, { now: 0, people: [], standIn: false }),
      );
      const seat = moves.findIndex(Boolean);
      this.send(JSON.parse(JSON.stringify(moves[seat])), seat);
    }
    return this;
  }
}

const ZONES = [
  'hand',
  'prepared',
  'unprepared',
  'scouted',
  'attackers',
  'discard',
  'deck',
  'areaDeck',
  'destroyed',
];

/** Gives each word of a layout its card: a face, a digit for a zombie card, or `minigun+run` for ammo. */
function cardsIn(layout) {
  const faces = [];
  const idOf = (word) => {
    faces.push(/^\d$/.test(word) ? `zombie${word}` : word);
    return copiesOf(faces).at(-1);
  };
  const wordsOf = (zone) => (layout[zone] ?? '').split(' ').filter(Boolean);
  const zones = Object.fromEntries(
    ZONES.map((zone) => [zone, wordsOf(zone).map((word) => word.split('+').map(idOf))]),
  );
  return { zones, used: copiesOf(faces) };
}

/**
 * An action phase with each player's cards laid out. Those that are not named are in the area deck
 * or the zombie pile. With `areaDeck` given, they are destroyed. `has` sets any other field.
 */
export function position(...layouts) {
  const { options = {}, turn = 1 } = layouts[0];
  return TestGame.start(layouts.length, options).arrange(({ board, vault }) => {
    board.turn = turn;
    for (const [seat, layout] of layouts.entries()) {
      const { zones, used } = cardsIn(layout);
      const [hand, scouted, discard, deck, named, destroyed] = [
        'hand',
        'scouted',
        'discard',
        'deck',
        'areaDeck',
        'destroyed',
      ].map((zone) => zones[zone].flat());
      const [rest, hasArea] = [without(OTHER_CARDS, used), layout.areaDeck !== undefined];
      const areaDeck = hasArea ? named : rest;
      const inPlay = (zone) =>
        zones[zone].map(([id, ...ammo]) => ({ id, ammo, prepared: zone === 'prepared' }));
      Object.assign(board.players[seat], {
        hand,
        scouted,
        discard,
        deck: sorted(deck),
        areaDeck: sorted(areaDeck),
        destroyed: [...destroyed, ...(hasArea ? rest : [])],
        inPlay: [...inPlay('prepared'), ...inPlay('unprepared')],
        attackers: zones.attackers.map(([id]) => ({ id, alive: zombiesOn(id), discarded: 0 })),
        zombiePile: without(ZOMBIE_PILE, used),
        wounds: [],
        wave: 1,
        ...layout.has,
      });
      Object.assign(vault[seat], { deck, areaDeck });
    }
  });
}

export const sizes = (cards) => cards.map((card) => zombiesOn(card.id ?? card));
export const alive = ({ attackers }) => attackers.map((attacker) => attacker.alive);
export const prepared = ({ inPlay }) => inPlay.filter((held) => held.prepared).map(({ id }) => id);
export const times = (card, count) => range(count).map(() => card);
