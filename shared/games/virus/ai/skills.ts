import { count, lowest } from '#shared/lists.ts';
import type { Board, SkillOffer } from '../board.ts';
import type { SkillName } from '../content/skills.ts';

/** In cubes, to a hero who plays as the bots do. */
const WORTH: Record<SkillName, number> = {
  marathoner: 3.4,
  archivist: 3.2,
  armourer: 3,
  quartermaster: 2.8,
  escapeArtist: 2.6,
  tough: 2.5,
  lightStep: 2.4,
  coolHead: 2.3,
  gunsmith: 2.2,
  fieldMedic: 2.1,
  sapper: 2.1,
  sniper: 2,
  hazardTraining: 1.8,
  scavenger: 1.5,
  marksman: 1.2,
};

/** Paying for more would leave a first turn too short. */
const SKILLS_WANTED = 2;

export function worthOfSkill(skill: SkillName): number {
  return WORTH[skill];
}

/** VV-27: the best bargain among these cards, or none if it is time to pass. */
export function suggestedBid(
  board: Board,
  seat: number,
  open: readonly SkillOffer[],
): SkillOffer | undefined {
  if (count(board.skillOffers, ({ bidder }) => bidder === seat) >= SKILLS_WANTED) return undefined;
  const gain = ({ skill, bid }: SkillOffer): number => WORTH[skill] - (bid + 1) * 1.5;
  return lowest(
    open.filter((offer) => gain(offer) > 0),
    (offer) => -gain(offer),
  );
}
