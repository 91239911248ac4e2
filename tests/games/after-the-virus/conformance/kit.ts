import type { AfterTheVirusTypes } from '#server/games/after-the-virus/game.ts';
import { advice } from '#shared/games/after-the-virus/ai/advice.ts';
import { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { Suggestions } from '#shared/games/after-the-virus/ai/suggestions.ts';
import { ALL_CARDS } from '#shared/games/after-the-virus/cards/set.ts';
import { afterTheVirusCommand } from '#shared/games/after-the-virus/commands.ts';
import { CHARACTERS } from '#shared/games/after-the-virus/content/characters.ts';
import { MISSION_IDS } from '#shared/games/after-the-virus/content/missions.ts';
import { choiceOf } from '#shared/games/after-the-virus/turn/choices.ts';
import { CALLS } from '#shared/games/after-the-virus/vocabulary.ts';
import type { Kit } from '#tests/conformance/kit.ts';
import { inventory } from './inventory.ts';
import { afterTheVirusSaves } from './saves.ts';

const MISSIONS = MISSION_IDS.slice(1).map((mission) => ({ mission }));
const OTHERS = [{ difficulty: 'easier' }, { difficulty: 'harder' }, { undo: true }];
const PAIRS = MISSIONS.flatMap((mission) =>
  OTHERS.slice(0, 2).map((level) => ({ ...mission, ...level, undo: true })),
);

function propose({ board }, seat, _now, random) {
  const [card, player] = [random.pick(ALL_CARDS), board.players[seat]];
  const sometimes = (chance, command) => (random.chance(chance) ? [command] : []);
  const moves = random.shuffled(new Suggestions(new Needs(board, seat)).allMoves());
  const commands = [
    ...sometimes(0.3, {
      type: random.pick(['play', 'use', 'scout', 'retrieve', 'prepare', 'takeAttack']),
      card,
    }),
    ...sometimes(0.02, { type: 'call', call: random.pick(CALLS) }),
    ...sometimes(player.conceded ? 0.5 : 0.003, { type: 'concede', conceding: !player.conceded }),
    ...sometimes(0.1, { type: 'undo' }),
    ...sometimes(0.3, { type: 'pass' }),
    ...sometimes(0.3, { type: 'reward', take: 'card' }),
    ...sometimes(0.03, { type: 'done', done: !player.done }),
    ...(random.chance(0.25) ? moves.slice(0, 3) : []),
    advice(board, seat) ?? { type: 'choose', character: random.pick(CHARACTERS) },
  ];
  return JSON.parse(JSON.stringify(commands));
}

/** Reverses what lies under the cards that the input turned up. */
function scramble({ vault }, { after, facts }) {
  for (const [seat, hidden] of vault.entries()) {
    const isShuffled = facts.some((fact) => fact.seat === seat && fact.type === 'reshuffled');
    for (const zone of isShuffled ? ['areaDeck'] : ['deck', 'areaDeck']) {
      const unseen = hidden[zone].filter((card) => after.vault[seat][zone].includes(card));
      hidden[zone] = [
        ...hidden[zone].slice(0, hidden[zone].length - unseen.length),
        ...unseen.reverse(),
      ];
    }
  }
}

export const afterTheVirusKit: Kit<AfterTheVirusTypes> = {
  saves: afterTheVirusSaves,
  choices: [...MISSIONS, ...OTHERS],
  mixes: [...MISSIONS, ...OTHERS, ...PAIRS].map((options, at) => ({
    options,
    seats: at % 6 === 0 ? 2 : 1,
  })),
  isDeciding: ({ board }) => board.phase !== 'acting',
  // A late wave runs the zombie pile short, which a game from its start seldom lives to see.
  enrich({ board }, random) {
    for (const player of board.players) if (random.chance(0.2)) player.wave = 13;
  },
  propose,
  inventory,
  scramble,
  goals: [
    ...afterTheVirusCommand._zod.propValues.type,
    'shortfall',
    'overLimit',
    'reaction',
    'help',
    'prevent',
  ],
  goalsOf: ({ board }, seat, command) => [
    command.type,
    choiceOf(board, board.players[seat])?.kind,
    command.type === 'use' && (command.seat ?? seat) !== seat && 'help',
    command.prevent && 'prevent',
  ],
};
