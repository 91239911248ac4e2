import { type Mark, nameList } from '#client/kit/grammar.ts';
import type { Phase } from '#shared/games/virus/vocabulary.ts';

export const screenWords = {
  title: 'Virus',
  unnamedHero: 'A hero',
  watching: 'You are watching this game.',
  flashes: {
    start: 'Go!',
    stop: 'Time!',
    escape: 'The antidote is out',
    conquest: 'The lab is yours',
    blast: 'All is lost',
  },
  dock: 'What to do',
  tray: 'Tray',
  briefing: 'Briefing',
  openBriefing: 'Mission, team and log',
  deckHint: 'The room deck and its top card. The game ends when its last card is taken.',
  roomsLeft: <T>(rooms: number, figure: Mark<T>, unit: Mark<T>) => [
    figure(`${rooms}`),
    ' ',
    unit('rooms left'),
  ],
  turn: <T>(turn: number, last: number, muted: Mark<T>) => [`Turn ${turn}`, muted(`/${last}`)],
  phaseGroups: {
    event: 'Event',
    realTime: 'Real time',
    heroes: 'Heroes',
    creatures: 'Creatures',
    resupply: 'Resupply',
  },
};

export const clockWords = {
  phases: {
    setup: 'Setup',
    event: 'Event',
    ready: 'Get ready',
    slow: 'Creatures',
    turnEnd: 'Resupply',
    ended: 'Game over',
  } as Partial<Record<Phase, string>>,
  stopped: 'Clock stopped',
  none: 'No clock',
  toPass: 'Yet to pass',
  namesToPass: (names: readonly string[]) => `Yet to pass: ${nameList(names)}`,
  allPassed: 'All passed',
  time: (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  overtime: (seconds: number) => `${seconds} s to finish`,
  warning: (seconds: number) => `${seconds} seconds left`,
};
