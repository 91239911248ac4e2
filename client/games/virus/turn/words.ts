import type { ViewMode } from '#client/kit/feed.ts';
import { isolated, sentences } from '#client/kit/grammar.ts';
import type { PromptKind } from '#shared/games/virus/prompts.ts';
import { counted } from '../nouns.ts';

const DOING: Record<PromptKind, string> = {
  exitBoss: 'is placing a Boss',
  openingMinion: 'is placing the first creatures',
  event: 'is looking at the event',
  trapCell: 'is laying a trap',
  trapMinion: 'is placing minions',
  ready: 'is not ready yet',
  clue: 'is reading a clue',
  boss: 'is sizing up a Boss',
  clover: 'may use a clover',
  order: 'is picking the next group to move',
  tie: 'is breaking a tie',
  squeeze: 'is picking who fits into a room',
  victim: 'is picking Verduko’s target',
  breed: 'is placing new creatures',
  deepWound: 'may redraw a deep wound',
  shop: 'is shopping',
  refill: 'may redraw a room card',
  comeBack: 'is picking where to come back',
  exitLeader: 'is placing a Leader',
  broodMinion: 'is placing a minion',
  changeSides: 'may change sides',
  bossGo: 'is taking their go as a Boss player',
  turnRoom: 'is laying a new room',
  computerRoom: 'is placing the Computer',
  childRoom: 'is placing the Child',
  captiveRoom: 'is placing the Captive’s room',
  childStep: 'is moving the Child',
  slideRoom: 'is sliding a rotating room',
  draftSkill: 'is picking a skill',
  bid: 'may bid for a skill',
};

const PROSPECTS = {
  secret: 'Your role stays secret, and you may yet win.',
  antidote: 'You still win if the antidote gets out.',
  scenario: 'You still win if the antidote gets out and the scenario is won.',
  won: 'The antidote is out, and the team has won.',
  onlyScenario: 'The antidote is out. You win if the scenario is won too.',
  failed: 'The scenario is lost, and the game ends with this turn.',
};
export type Prospect = keyof typeof PROSPECTS;

export const waitingWords = {
  stances: {
    watching: 'You are watching',
    broadcast: 'Live',
    replay: 'Replay',
  } as Partial<Record<ViewMode, string>>,
  title: 'Waiting',
  unfollow: 'Tap their panel again to see the whole lab.',
  follow: 'Tap a hero’s panel to follow them.',
  overtime: 'Throws already made are being resolved.',
  hurryHint: 'Applies the suggestion for them',
  out: (prospect: Prospect, dead: boolean) =>
    sentences([
      PROSPECTS[prospect],
      dead && 'If one of your wounds was infected, your hero rises as a Boss.',
    ]),
  returning: 'Unless a wound was infected, you come back at the start of the next turn.',
  awaited: (name: string, kind: PromptKind) => `${isolated(name)} ${DOING[kind]}.`,
  hurry: (seconds: number) =>
    seconds > 0 ? `Move on without them (in ${seconds} s)` : 'Move on without them',
};

export const deckWords = {
  low: (spare: number) =>
    `The game ends when the room deck runs out, and it has ${counted(spare, 'card')} to spare.`,
  spent: 'The next refill takes the last room card, and that ends the game.',
};
