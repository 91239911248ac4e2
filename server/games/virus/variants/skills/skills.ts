// VV-25: what a skill does, however it was come by.

import { SKILLS, type SkillName } from '#shared/games/virus/content/skills.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { GOODS } from '#shared/games/virus/vocabulary.ts';
import { gainGoods, loseCubes } from '../../economy/stock.ts';
import type { Play } from '../../engine/play.ts';

export function layOutSkills({ board }: Play, skills: readonly SkillName[]): void {
  board.skillOffers = skills.map((skill) => ({ skill, bid: 0 }));
}

export function takeSkill(play: Play, seat: number, skill: SkillName, cubes = 0): void {
  const { board } = play;
  const hero = heroAt(board, seat);
  const { effects = {}, hitPoints = 0 } = SKILLS[skill];
  board.skillOffers = board.skillOffers.filter((offer) => offer.skill !== skill);
  loseCubes(hero, cubes);
  hero.skills.push(skill);
  hero.hitPoints += hitPoints;
  for (const [name, amount] of Object.entries(effects)) {
    hero.effects[name] = (hero.effects[name] ?? 0) + amount;
  }
  play.tell({ type: 'skillTaken', seat, skill, cubes });
}

export function gainFromSkills(play: Play): void {
  if (play.board.ending) return;
  for (const hero of heroesInside(play.board)) {
    for (const skill of hero.skills) {
      const { cards = 0, ...goods } = SKILLS[skill as SkillName].gains ?? {};
      for (const good of GOODS) if (goods[good]) gainGoods(play, hero, good, goods[good]);
      hero.flipped.splice(0, cards);
    }
  }
}
