import { cardWords } from '#client/games/after-the-virus/cards/words.ts';
import { missionWords } from '#client/games/after-the-virus/missions/words.ts';
import { CHARACTER_WORDS } from '#client/games/after-the-virus/players/words.ts';
import { sorted } from '#shared/games/after-the-virus/cards/set.ts';
import { CARDS, FACES } from '#shared/games/after-the-virus/content/cards.ts';
import { CHARACTERS, STARTING_CARDS } from '#shared/games/after-the-virus/content/characters.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';

export const cardRows = () =>
  FACES.map((face) => {
    const { copies = 1, kind, retrieve, prepare } = CARDS[face];
    return [
      cardWords.name(face),
      `${copies}`,
      cardWords.kind(kind),
      `${retrieve}`,
      prepare ? cardWords.prepare(prepare) : '',
      cardWords.text(face),
    ];
  });

export const characterRows = () =>
  CHARACTERS.map((character) => {
    const [first, ...deck] = STARTING_CARDS[character];
    return [...CHARACTER_WORDS[character], cardWords.name(first), cardWords.names(sorted(deck))];
  });

export const missionRows = () =>
  MISSION_IDS.map((id) => [
    missionWords.title(id),
    `${MISSIONS[id].wave}`,
    ...[1, 2, 3].map((players) =>
      missionWords.goal(id, players).replace(/^.*? must (.)/, (_, first) => first.toUpperCase()),
    ),
    missionWords.twists(id).join(' '),
  ]);
