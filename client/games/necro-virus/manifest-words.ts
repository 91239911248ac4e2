import { noteList } from '#client/kit/grammar.ts';
import type { MissionId } from '#shared/games/necro-virus/content/missions.ts';
import type { NecroVirusOptions } from '#shared/games/necro-virus/options.ts';

export const MISSION_TITLES: Record<MissionId, string> = {
  lesson: 'The Lesson',
  beginning: 'The Beginning',
  relay: 'Relay',
  convoy: 'Convoy',
  airdrop: 'Airdrop',
  turf: 'Turf',
};

/** What the front page says of the game. It loads without the rest, so it imports none of it. */
export const manifestWords = {
  title: 'Necro Virus',
  tagline: 'Stay unseen. Strip the town. Set the dead on your rival.',
  summary: 'A skirmish in six missions: together, in teams, or each for themselves.',
  players: '1–4 players',
  length: '20–60 min',
  credit:
    'Designed by Todd Porter, Dave Barnes, Arvin Van Zante and others, for BoardCraft. This is an unofficial version, with its own text, maps, art and cards.',
  solo: 'The Relay mission',
  training: 'The Lesson, with a coach',
  difficulties: MISSION_TITLES,
  again: 'Same deal again',
  unnamedPlayer: 'Scavenger',
  lobbyTitle: 'Gather the scavengers',
  yourFigure: 'Your colour',
  sides: { team: 'Survivors', opponents: 'Rivals' },
  turn: (number: number) => (number > 0 ? `round ${number}` : 'setting up'),
  figures: { amber: 'Amber', blue: 'Blue', rose: 'Rose', mint: 'Mint' },
  teams: ['Team Sun', 'Team Moon'],
  describe: ({ mission, scatter, reentry }: NecroVirusOptions) =>
    noteList([
      MISSION_TITLES[mission],
      !scatter && 'zombies placed by hand',
      reentry && 're-entry',
    ]),
};
