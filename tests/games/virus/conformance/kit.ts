import type { VirusTypes } from '#server/games/virus/game.ts';
import { restsOnClaims } from '#shared/games/virus/clues/claims.ts';
import { virusCommand } from '#shared/games/virus/commands.ts';
import type { PromptKind } from '#shared/games/virus/prompts.ts';
import { isClockRunning } from '#shared/games/virus/turn/clock.ts';
import type { Kit } from '#tests/conformance/kit.ts';
import { inventory } from './inventory.ts';
import { CHOICES, MIXES } from './mixes.ts';
import { propose } from './proposals.ts';
import { enrich } from './riches.ts';
import { virusSaves } from './saves.ts';
import { scramble } from './secrets.ts';

const REDRAWN: PromptKind[] = ['event', 'clue', 'boss', 'deepWound', 'refill'];
const PROMPTS: PromptKind[] = [
  ...REDRAWN,
  'exitBoss',
  'openingMinion',
  'trapCell',
  'trapMinion',
  'ready',
  'clover',
  'order',
  'tie',
  'squeeze',
  'victim',
  'breed',
  'shop',
  'comeBack',
  'exitLeader',
  'changeSides',
  'bossGo',
  'turnRoom',
  'computerRoom',
  'childRoom',
  'captiveRoom',
  'childStep',
  'slideRoom',
  'draftSkill',
  'bid',
];

/** Read from the parser, so that a new type of command becomes a goal by itself. */
const COMMAND_TYPES = [...virusCommand._zod.propValues.type];

export const virusKit: Kit<VirusTypes> = {
  saves: virusSaves,
  choices: CHOICES,
  mixes: MIXES,
  isDeciding: ({ board }) => !isClockRunning(board),
  enrich,
  propose,
  inventory,
  scramble,

  goals: [
    ...COMMAND_TYPES,
    ...PROMPTS.map((kind) => `answer ${kind}`),
    ...REDRAWN.map((kind) => `redraw ${kind}`),
    'flee',
    'change sides',
    'withdraw a claim',
    'take a token on true claims',
    'take a token on a lie',
  ],

  goalsOf({ board, vault }, seat, command) {
    if (command.type === 'claim' && !command.clue) return ['withdraw a claim'];
    if (command.type === 'takeAntidote' && restsOnClaims(board)) {
      const isLie = ({ id, claim, underToken }) => underToken && claim !== vault.hiddenClues[id];
      return [`take a token on ${board.hiddenClues.some(isLie) ? 'a lie' : 'true claims'}`];
    }
    if (command.type === 'spend' && command.flee) return ['spend', 'flee'];
    if (command.type !== 'answer') return [command.type];
    const { kind, options } = vault.prompts.find((prompt) => prompt.seat === seat);
    if (options[command.option].changes) return ['answer changeSides', 'change sides'];
    return ['answer', `${options[command.option].redraw ? 'redraw' : 'answer'} ${kind}`];
  },
};
