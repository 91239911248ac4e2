import type { ZombiePlagueTypes } from '#server/games/zombie-plague/game.ts';
import { zombiePlagueCommand } from '#shared/games/zombie-plague/commands.ts';
import type { Kit } from '#tests/conformance/kit.ts';
import { inventory } from './inventory.ts';
import { CHOICES, MIXES } from './mixes.ts';
import { propose } from './proposals.ts';
import { enrich } from './riches.ts';
import { zombiePlagueSaves } from './saves.ts';
import { scramble } from './secrets.ts';

/** These are answered with a card or a square, and the other prompts with a word. */
const OPEN_PROMPTS = ['discard', 'carSquare'];
const WORDS = ['accept', 'decline', 'medPak', 'endure', 'playOn', 'watch'];

/** Read from the parser, so that a new type of command becomes a goal by itself. */
const COMMAND_TYPES = [...zombiePlagueCommand._zod.propValues.type];

export const zombiePlagueKit: Kit<ZombiePlagueTypes> = {
  saves: zombiePlagueSaves,
  choices: CHOICES,
  mixes: MIXES,
  isDeciding: ({ board }) => board.prompt !== undefined,
  enrich,
  propose,
  inventory,
  scramble,

  goals: [
    ...COMMAND_TYPES,
    ...[...OPEN_PROMPTS, ...WORDS].map((answer) => `answer ${answer}`),
    'withdraw an offer',
    'cross the cellar door',
    'attack in the feud',
    'run a zombie of one’s own',
  ],

  goalsOf({ board }, _seat, command) {
    const { type, choice, steps, figure } = command;
    const { kind } = board.prompt ?? {};
    const reached = {
      [`answer ${OPEN_PROMPTS.includes(kind) ? kind : choice}`]: type === 'answer',
      'withdraw an offer': type === 'undo' && kind,
      'cross the cellar door': steps?.includes('cellar'),
      'attack in the feud': type === 'attack' && board.epilogue?.feud,
      'run a zombie of one’s own': board.zombies[figure]?.seat !== undefined,
    };
    return [type, ...Object.keys(reached).filter((goal) => reached[goal])];
  },
};
