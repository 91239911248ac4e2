import type { NecroVirusTypes } from '#server/games/necro-virus/game.ts';
import { necroVirusCommand } from '#shared/games/necro-virus/commands.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { depotOf } from '#shared/games/necro-virus/content/survivors.ts';
import { CALLS, TOPICS } from '#shared/games/necro-virus/vocabulary.ts';
import { count } from '#shared/lists.ts';
import type { Kit } from '#tests/conformance/kit.ts';
import { randomCommands } from '../support/random-commands.ts';
import { necroVirusSaves } from './saves.ts';

const PROMPTS = [
  'start',
  'place',
  'wander',
  'starve',
  'reset',
  'share',
  'throw',
  'supplies',
  'recruit',
  'horde',
  'seal',
  'bite',
];
const SWITCHES = { scatter: false, reentry: true };

function propose({ board }, seat, _now, random) {
  const sometimes = (chance, command) => (random.chance(chance) ? [command] : []);
  const asked = TOPICS.filter(() => random.chance(0.85));
  return [
    ...sometimes(0.01, { type: 'call', call: random.pick(CALLS) }),
    ...sometimes(0.03, { type: 'orders', asked, seals: random.chance(0.5) }),
    ...sometimes(board.voices[seat].conceding ? 0.5 : 0.001, {
      type: 'concede',
      conceding: !board.voices[seat].conceding,
    }),
    ...sometimes(0.1, { type: 'undo' }),
    ...sometimes(0.2, { type: 'accept' }),
    ...randomCommands(board, seat, random).slice(-12),
  ];
}

/** Every card is in a deck, in play, or told of as gone. */
function inventory({ board, vault }, facts) {
  const { events, scrounge, search } = vault;
  const told = (type) => count(facts, (fact) => fact.type === type);
  const isSound = board.players.every(({ depot }) =>
    Object.values(depot).every((many) => many >= 0),
  );
  return {
    events: [...events.cards, ...events.discards].sort(),
    scrounge: [...scrounge.cards, ...scrounge.discards, ...(search?.drawn ?? [])].sort(),
    survivors: vault.survivors.length + board.survivors.length + told('lost'),
    vehicles: vault.vehicles.length + board.vehicles.length,
    zombies: board.zombiesMade - board.zombies.length - told('killed'),
    isSound,
  };
}

/** The cards that the input did not come near change places. */
function scramble({ vault }) {
  const reverseBelow = (cards, top) => cards.push(...cards.splice(top).reverse());
  reverseBelow(vault.events.cards, 3);
  reverseBelow(vault.scrounge.cards, 7);
}

export const necroVirusKit: Kit<NecroVirusTypes> = {
  saves: necroVirusSaves,
  choices: [...MISSION_IDS.map((mission) => ({ mission })), { scatter: false }, { reentry: true }],
  mixes: MISSION_IDS.map((mission) => ({
    options: { mission, ...SWITCHES },
    seats: MISSIONS[mission].players[0],
  })),
  isDeciding: ({ board }) => board.prompt !== undefined,
  enrich({ board, vault }, random) {
    // Famine and cargo are rare, so some games begin with them.
    if (random.chance(0.3))
      vault.events.cards.sort(
        (one, other) => Number(other === 'rations') - Number(one === 'rations'),
      );
    // So is a jam that lasts until there are points to repair it.
    const [card, { tile }] = [vault.survivors.pop(), board.town.buildings[1]];
    const flags = { prone: false, detected: false, bitten: false, done: false, stays: false };
    board.survivors.push({ id: card.name, seat: 0, tile, card, ...flags, jammed: [0], points: 4 });
    const isAtStart = ({ building }) =>
      board.town.buildings.some(({ tile, isStart }) => isStart && tile === building);
    if (board.mission === 'airdrop')
      board.cargo = board.pockets.filter(isAtStart).map(({ tile }) => ({ tile, isVehicle: false }));

    for (const player of board.players)
      player.depot = depotOf({ fuel: 9, munitions: 6, material: 3 });
    for (const voice of board.voices) voice.asked = [...TOPICS];
  },
  propose,
  inventory,
  scramble,
  goals: [...necroVirusCommand._zod.propValues.type, ...PROMPTS.map((kind) => `answer ${kind}`)],
  goalsOf: ({ board }, _seat, { type }) => [
    type,
    type === 'answer' && `answer ${board.prompt.kind}`,
  ],
};
