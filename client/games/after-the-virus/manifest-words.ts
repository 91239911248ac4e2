import { noteList } from '#client/kit/grammar.ts';
import type { AfterTheVirusOptions } from '#shared/games/after-the-virus/options.ts';

/** What the front page says of the game. It loads without the rest, so it imports none of it. */
export const manifestWords = {
  title: 'After the Virus',
  tagline: 'Every card is money. Every shuffle brings more dead.',
  summary: 'A co-operative deck-builder in 16 missions, where everyone plays at once.',
  players: '1–3 players',
  length: '15–30 min',
  credit:
    'Designed by Jacob Fryxelius, published by FryxGames. This is an unofficial version, with its own cards, characters, missions and art.',
  solo: 'Your next mission',
  training: 'Mission 1A, easier, with a coach',
  campaign: { title: 'Campaign', detail: 'The mission map, and your wins' },
  difficulties: { easier: 'Easier', normal: 'Normal', harder: 'Harder' },
  again: 'Same deal again',
  unnamedPlayer: 'Wanderer',
  lobbyTitle: 'Gather the group',
  yourFigure: 'Your colour',
  sides: { team: 'The group', opponents: 'Zombies' },
  turn: (number: number) => (number > 0 ? `turn ${number}` : 'choosing characters'),
  figures: { amber: 'Amber', blue: 'Blue', rose: 'Rose' },
  describe: ({ mission, difficulty, undo }: AfterTheVirusOptions) =>
    noteList([`Mission ${mission}`, difficulty, undo && 'with undo']),
};
