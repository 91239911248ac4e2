import { MISSION_TITLES } from '#client/games/necro-virus/manifest-words.ts';
import {
  EVENT_WORDS,
  goalText,
  missionWords,
  SCROUNGE_NAMES,
} from '#client/games/necro-virus/missions/words.ts';
import {
  figureName,
  resourceList,
  vehicleName,
  weaponName,
} from '#client/games/necro-virus/nouns.ts';
import {
  SKILL_TEXTS,
  weaponNumbers,
  weaponTerms,
} from '#client/games/necro-virus/players/words.ts';
import { chitsIn } from '#server/games/necro-virus/engine/figures.ts';
import { EVENTS, SCROUNGE_CARDS } from '#shared/games/necro-virus/content/decks.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { SURVIVORS } from '#shared/games/necro-virus/content/survivors.ts';
import { VEHICLES } from '#shared/games/necro-virus/content/vehicles.ts';
import { WEAPONS } from '#shared/games/necro-virus/content/weapons.ts';

const names = (weapons) => weapons.map(({ name }) => weaponName(name)).join(', ');
const copies = (deck, kind, nameOf) =>
  Object.keys(deck).map((card) => [
    `${kind === 'events' ? 'Event' : 'Scrounge'}: ${nameOf(card)}`,
    ...MISSION_IDS.map((id) => MISSIONS[id][kind]?.[card] ?? deck[card]),
  ]);

const tables = {
  missions: [
    ['Mission', 'Terms', 'Survivors each', 'Zombies each', 'Goal', 'Its number'],
    ...MISSION_IDS.map((id) => {
      const { survivors, zombies, quota = [], players } = MISSIONS[id];
      return [
        MISSION_TITLES[id],
        missionWords.terms(MISSIONS[id]),
        survivors,
        [...(new Set(zombies).size > 1 ? zombies : zombies.slice(0, 1))].join(', '),
        goalText(id, quota[0], players[0]),
        quota.join(', '),
      ];
    }),
  ],
  decks: [
    ['Card', ...MISSION_IDS.map((id) => MISSION_TITLES[id])],
    ...copies(EVENTS, 'events', (card) => EVENT_WORDS[card][0]),
    ...copies(SCROUNGE_CARDS, 'scrounge', (card) => SCROUNGE_NAMES[card]),
  ],
  survivors: [
    ['Survivor', 'Weapons', 'Top row', 'Bottom row', 'Turns on', 'Brings', 'Skill'],
    ...SURVIVORS.map(({ name, weapons, top, bottom, turnsOn, brings, skill }) => [
      figureName(name),
      names(weapons),
      top[0],
      bottom[0],
      `1–${turnsOn}`,
      resourceList(chitsIn(brings)),
      SKILL_TEXTS[skill] ?? '',
    ]),
  ],
  weapons: [
    ['Weapon', 'Terms', 'Range 0', '1', '2', '3+', 'Bitten'],
    ...Object.values(WEAPONS).map((weapon) => [
      weaponName(weapon.name),
      weaponTerms(weapon),
      ...weaponNumbers(weapon, false),
      weaponNumbers(weapon, true).join(' '),
    ]),
  ],
  vehicles: [
    ['Vehicle', 'Fuel a Drive', 'Breaks down on', 'Burns up to', 'Ram kills on', 'Guns', 'Brings'],
    ...VEHICLES.map(({ name, fuel, breaksOn, burnsOn, killsOn, guns, brings }) => [
      vehicleName(name),
      fuel,
      `1–${breaksOn}`,
      burnsOn,
      `1–${killsOn}`,
      names(guns),
      resourceList(chitsIn(brings)),
    ]),
  ],
};

/** The manual's tables of content, each with its headings first. */
export const TABLES = Object.fromEntries(
  Object.entries(tables).map(([name, rows]) => [name, rows.map((row) => row.map(String))]),
);
