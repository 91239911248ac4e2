import alienEgg from 'game-icons:alien-egg';
import anglerFish from 'game-icons:angler-fish';
import armouredShell from 'game-icons:armoured-shell';
import carnivorousPlant from 'game-icons:carnivorous-plant';
import furnace from 'game-icons:furnace';
import gasMask from 'game-icons:gas-mask';
import gooeyDaemon from 'game-icons:gooey-daemon';
import halfDead from 'game-icons:half-dead';
import longLeggedSpider from 'game-icons:long-legged-spider';
import lungs from 'game-icons:lungs';
import minotaur from 'game-icons:minotaur';
import plagueDoctorProfile from 'game-icons:plague-doctor-profile';
import spectre from 'game-icons:spectre';
import suckeredTentacle from 'game-icons:suckered-tentacle';
import werewolf from 'game-icons:werewolf';
import { ICONS } from './icons.ts';

export const BOSS_ICONS: Record<string, string> = {
  'The Flicker': spectre,
  'Riot Suit': gasMask,
  'The Carapace': armouredShell,
  Longshanks: longLeggedSpider,
  'The Forklift': minotaur,
  'Nurse Needles': plagueDoctorProfile,
  'The Tangle': suckeredTentacle,
  'Lantern Jaw': anglerFish,
  'Mother Culture': alienEgg,
  'The Pipette': carnivorousPlant,
  'Old Blister': gooeyDaemon,
  'The Autoclave': furnace,
  Rustlung: lungs,
  'The Kennel Master': werewolf,
  'Patient Zero': halfDead,
};

/** Until its card is face up, every Boss looks the same. */
export function bossIcon(name = ''): string {
  return BOSS_ICONS[name] ?? ICONS.boss;
}
