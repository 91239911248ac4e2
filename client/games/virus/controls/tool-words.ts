import { listed, sentences } from '#client/kit/grammar.ts';
import type { Prospect } from '#shared/games/virus/turn/leaving.ts';
import type { Demand, Gift } from '#shared/games/virus/vocabulary.ts';
import type { Harm } from '../heroes/harm-words.ts';
import { harmText } from '../heroes/harm-words.ts';
import { scenarios } from '../mission/scenario-words.ts';
import { counted, noun } from '../nouns.ts';

const giftName = (gift: Gift): string => (gift === 'antidote' ? 'antidote' : noun(gift));

export const toolWords = {
  cancel: 'Cancel',
  door: 'Door',
  doorHelp:
    'Tap a lit opening to fit a door, or a door to work it. Closed, it blocks sight and smell.',
  fitClosed: 'Fit it closed',
  fitOpen: 'Fit it open',
  barrier: 'Barrier',
  barrierHelp: 'Tap a lit opening. A barrier stops groups up to its worth: 1 a minion, 2 a Leader.',
  removeBarrier: 'Remove it',
  bars: (bars: number, worth: number) => `${counted(bars, 'bar')}: worth ${worth}`,
  breach: 'Breach',
  breachHelp: 'Tap a lit wall. It is open for good, to creatures too.',
  explosives: 'Explosives',
  explosivesHelp: 'They arm when you leave, and deal 1 damage each to whoever enters, heroes too.',
  plant: (explosives: number) => `Plant ${explosives}`,
  adrenaline: 'Adrenaline',
  adrenalinePrice: (harm: Harm, clocked: boolean) =>
    `When the ${clocked ? 'clock' : 'phase'} ends you lose every cube you still hold, and take ${harmText(harm)}${harm.fatal ? ' unless you have left the lab' : ''}.`,
  inject: (cubes: number) => `Inject: gain ${counted(cubes, 'cube')}`,
  leave: 'Leave the lab',
  takesComputerGoods:
    'Only you hold the book and the explosive that the Computer takes, and they would leave with you.',
  leaving: (prospect: Prospect, spyMode: boolean, open: readonly Demand[]) => {
    const left =
      open.length > 0 && `Still to do: ${listed(open.map((one) => scenarios.tasks[one]))}.`;
    return {
      dies: 'You would die in the flight, and not get out.',
      wins: spyMode
        ? 'There is no way back in. Roles decide who wins, once the game ends.'
        : 'The antidote is then out, and the heroes win.',
      loses: sentences([
        `If you leave now, ${spyMode ? 'the loyal heroes lose' : 'the game is lost'}.`,
        left || 'The antidote is still inside.',
      ]),
      saves: 'Getting out alive is what the scenario asks of you. The others must do the rest.',
      antidoteAlone: sentences([
        'The antidote alone does not win, and you cannot come back to help.',
        left,
      ]),
      emptyHanded: 'You do not have the antidote, and there is no way back in.',
    }[prospect];
  },
  leaveForGood: 'Leave for good',
  flightPrice: (harm: Harm) => `Fleeing costs ${harmText(harm)}.`,
  recover: 'Major Advantage',
  recoverHelp: (most: number, lastTurn: number) =>
    `Turn up to ${most} flipped cards face up. Your game will end after turn ${lastTurn}.`,
  turnUp: 'Turn cards up',
  turnUpHelp: (cubes: number, most: number, lastTurn: number) =>
    `Each costs ${counted(cubes, 'cube')}. Or a Major Advantage turns up to ${most}, and your game ends after turn ${lastTurn}.`,
  payCubes: (cubes: number, cards: number) =>
    `Spend ${counted(cubes, 'cube')} for ${counted(cards, 'card')}`,
  giveUpTurn: (cards: number) => `Give up a turn for ${counted(cards, 'card')}`,
};

export const giftWords = {
  title: 'Give',
  nobody: 'No other hero is in your room now.',
  help: 'Each tap gives one.',
  nothing: 'You have nothing to give.',
  give: (gift: Gift) => `Give ${giftName(gift)}`,
  held: (gift: Gift, amount: number) => `${giftName(gift)} ×${amount}`,
};
