import type { SkillName } from '#shared/games/virus/content/skills.ts';
import { ICONS } from '../../art/icons.ts';

/** Each skill bears the icon of the thing that it makes better. */
export const SKILL_ICONS: Record<SkillName, string> = {
  marathoner: ICONS.cube,
  archivist: ICONS.deck,
  tough: ICONS.heart,
  sniper: ICONS.shoot,
  sapper: ICONS.explosive,
  marksman: ICONS.shoot,
  escapeArtist: ICONS.flee,
  lightStep: ICONS.move,
  hazardTraining: ICONS.gas,
  fieldMedic: ICONS.firstAid,
  gunsmith: ICONS.bullet,
  quartermaster: ICONS.resources,
  scavenger: ICONS.search,
  armourer: ICONS.shield,
  coolHead: ICONS.advantage,
};
