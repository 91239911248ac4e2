import { isolated, nameList } from '#client/kit/grammar.ts';
import { cards, wounds, zombies } from '../nouns.ts';

export const turnWords = {
  pickCharacter: 'Choose a character',
  pickHow: 'Each starts with ten cards of the same forty.',
  attacked: (count: number) => `${zombies(count)} on you`,
  outlook: {
    safe: 'Your lit cards can stop them all. Tap one to use it.',
    hurt: (count: number) =>
      `Expect ${wounds(count)}. Use your cards first, or tap a zombie to take its attack.`,
    fatal: 'Nothing in sight can save you. A scout might still turn something up.',
    fatalWithMates:
      'You cannot stop enough of them alone. Call for help before you take an attack.',
  },
  mateInTrouble: (name: string) => `${isolated(name)} needs help`,
  helpHow: 'Your weapons and Run! work on their zombies too.',
  yourMove: 'Your move',
  spendHand: 'Tap a card to play it or spend it. Lit cards have something to do.',
  handEmpty: 'Your hand is empty. Use any lit card, and then press Done.',
  goalMet: 'You meet the goal',
  allMet: 'So does everyone. The mission is won as this turn ends.',
  soloMet: 'Press Done to win the mission.',
  othersShort: 'Keep it so until the others meet it too.',
  waitingFor: (names: string[]) => `Waiting for ${nameList(names)}`,
  canStillHelp: 'You can still use your prepared cards.',
  watching: 'Tap a player to see their cards, and any card to read it.',
  done: 'Done',
  scoutsRest: (count: number) => `Scouts ${cards(count)}`,
  discardsRest: (count: number) => `Discards ${cards(count)}`,
  notDone: 'Not done yet',
  undo: 'Take back',
  shortfall: [
    'The zombie pile ran short',
    'Two of your discards are destroyed. Tap a card to choose it instead.',
  ],
  overLimit: [
    'One too many',
    'You have more prepared weapons or vehicles than you may. Destroy one.',
  ],
  reward: (left: number) => [
    'A Survivor is safe',
    left > 1 ? `Choose a reward. You have ${left} to take.` : 'Choose your reward.',
  ],
  concede: 'Give up the mission',
  concedePrice: 'It is lost once every player has given up.',
  playOn: 'Play on after all',
};
