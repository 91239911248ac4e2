import type { Board, PromptKind, Survivor } from '#shared/games/necro-virus/board.ts';
import type { Command, CommandOf } from '#shared/games/necro-virus/commands.ts';
import { survivorNamed } from '#shared/games/necro-virus/figures.ts';
import { isBuilding } from '#shared/games/necro-virus/map/town.ts';
import { pursuersAt } from '#shared/games/necro-virus/survivors/steps.ts';

type Lesson = [topic: string, text: string];

const QUESTIONS: Partial<Record<PromptKind, Lesson>> = {
  start: [
    'Your goal',
    'The two chits on a doorstep are its pocket. Empty enough pockets, then get everyone into the building marked Goal.',
  ],
  reset: ['An event', 'You may swap the two chits on any doorstep. Rations are a safe choice.'],
  recruit: ['A new Survivor', 'They act from the next round, and must reach the goal too.'],
  seal: [
    'Sealing',
    'Zombies follow a detected Survivor indoors. 1 Material keeps them out for this round.',
  ],
};

function lessonOfMove(
  board: Board,
  survivor: Survivor,
  { path, sneak = [] }: CommandOf<'move'>,
): Lesson {
  const end = path.at(-1) ?? survivor.tile;
  if (pursuersAt(board, survivor, survivor.tile).length > 0)
    return [
      'Get away',
      'Zombies strike at a detected Survivor who leaves them, unless a companion stays behind. Staying is worse.',
    ];
  if (sneak.length > 0)
    return [
      'Sneak',
      'Walking in among zombies takes a roll. Sneaking costs 2 AP a tile, and takes none.',
    ];
  if (end === board.town.marked)
    return [
      'To the goal',
      'The mission is won when a round ends with the pockets emptied and everyone in here.',
    ];
  if (isBuilding(board.town, end))
    return [
      'Go indoors',
      'Enter by the doorstep. Indoors, an undetected Survivor makes no roll, and can scrounge next round.',
    ];
  return survivor.detected
    ? [
        'Shake them off',
        'Zombies chase a detected Survivor within 3 tiles. Put distance between you, and roll to be forgotten.',
      ]
    : [
        'Move',
        'Each tile costs 1 of 4 action points. Stopping outdoors takes a roll: the farther you went, the likelier you are seen.',
      ];
}

export function lessonOf(board: Board, command: Command): Lesson {
  const survivor = 'survivor' in command ? survivorNamed(board, command.survivor) : undefined;
  if (command.type === 'move' && survivor) return lessonOfMove(board, survivor, command);
  const lessons: Partial<Record<Command['type'], Lesson>> = {
    scrounge: [
      'Scrounge',
      'It takes all 4 action points. You empty the pocket, the two chits on the doorstep, and draw a card for better or worse.',
    ],
    attack: [
      'Fight',
      'A kill or a knock-down clears the way. A noisy weapon gives you away, hit or miss.',
    ],
    stand: ['Stand up', 'A prone Survivor cannot move, and attacks at −3.'],
    repair: ['Repair', 'A jammed gun is useless until it is repaired.'],
    rest: ['Next Survivor', 'This one has done its best. Finish, and play the next.'],
    endTurn: ['End the turn', 'Then the zombies move. They ignore everyone who is undetected.'],
  };
  return (
    lessons[command.type] ??
    QUESTIONS[board.prompt?.kind ?? 'start'] ?? ['A choice', 'The green button is a sound answer.']
  );
}

export const adviceWords = {
  hint: 'Hint',
  hideCoach: 'Hide the coach',
  heading: (topic: string, step: string | false) => (step ? `${topic}: ${step}` : topic),
  tapMarked: 'tap the marked tile',
  press: (button: string) => `Press “${button}”.`,
};
