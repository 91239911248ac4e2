import { CROWD, WINDOW_COST } from '#shared/games/zombie-plague/numbers.ts';
import { points } from '../nouns.ts';

type Action = readonly [name: string, hint: string];

export const actionWords = {
  title: 'Actions',
  chooseZombie: 'Tap a zombie first.',
  finishFirst: (zombie: string) => `${zombie} is close to a human, and must go on first.`,
  noZombieLeft: 'No other zombie has points left.',
  names: {
    left: ['Left', 'Turn a quarter to the left: 1 point.'],
    right: ['Right', 'Turn a quarter to the right: 1 point.'],
    forward: ['Forward', `Step forward: 1 point. A window costs a human ${WINDOW_COST}.`],
    back: ['Back', 'Step back, keeping the facing: 1 point.'],
    west: ['Out west', 'Leave the car by its west door: 1 point.'],
    east: ['Out east', 'Leave the car by its east door: 1 point.'],
    cellar: ['Stairs', 'Take the cellar stairs, in any facing: 1 point.'],
    search: ['Search', 'Draw from the Search square ahead until a card is found: 1 point.'],
    barricade: [
      'Barricade',
      `Board up the door or window ahead: 1 point. It takes ${CROWD} zombies to break.`,
    ],
    attack: ['Attack', 'See the line of fire and the odds, and then attack: 1 point.'],
    trade: ['Trade', 'Trade any cards with a human next to this one: 1 point.'],
    cards: ['Cards', 'Read and play this human’s cards.'],
    engine: ['Engine', 'Roll to start the car: 1 point.'],
    bite: ['Bite', 'Bite the human ahead: 1 point.'],
    hold: ['Hold', 'This zombie does no more in this turn.'],
    next: ['Next', 'Choose the next zombie that has points.'],
    place: ['Place', 'Place the new zombies as suggested, and move none yet.'],
    undo: ['Undo', 'Take back the last action, unless a die was rolled or a card drawn.'],
    endTurn: ['End turn', 'Points that are left are lost.'],
  } satisfies Record<string, Action>,
  unbarricade: (cost: number): Action => [
    'Unbar',
    `Take down the barricade ahead: ${points(cost)}.`,
  ],
};

export const keyWords: [string, string][] = [
  ['← ↑ → ↓', 'Step that way, or turn toward it. With a plan, choose its facing'],
  ['Shift+arrows', 'Move the cursor over the map'],
  ['Enter', 'Plan at the cursor, carry out the plan, or give the suggested answer'],
  ['Esc', 'Drop the plan'],
  ['S B F T', 'Search, barricade, attack (or bite), trade'],
  ['I', 'Cards'],
  ['G', 'Cellar stairs, or the engine'],
  ['H', 'A hint, when you play alone'],
  ['U E', 'Undo, end the turn'],
  ['N H P', 'Zombies: next, hold, place the new ones'],
  ['A', 'Zombies: accept the suggested moves'],
  ['Space', 'Skip the animation'],
  ['+ - 0', 'Zoom in, zoom out, fit the map'],
  ['O K', 'Ping, call out'],
  ['C M', 'Chat, mute'],
];
