import { suggestedBid } from '#shared/games/virus/ai/skills.ts';
import { SKILL_NAMES } from '#shared/games/virus/content/skills.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { cubesUnbid } from '#shared/games/virus/variants/auction.ts';
import { required } from '#shared/lists.ts';
import { ask, boardSnapshot, doNext, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import type { StepArguments } from '../../state.ts';
import { gainFromSkills, layOutSkills, takeSkill } from './skills.ts';

function askForBid(play: Play, { seat, passes }: StepArguments['askForBid']): void {
  const board = boardSnapshot(play);
  if (passes === board.heroes.length) {
    for (const { skill, bidder, bid } of board.skillOffers) {
      if (bidder !== undefined) takeSkill(play, bidder, skill, bid);
    }
    layOutSkills(play, []);
    return;
  }
  const cubes = cubesUnbid(board, heroAt(board, seat));
  const open = board.skillOffers.filter(({ bidder, bid }) => bidder !== seat && bid < cubes);
  const wanted = suggestedBid(board, seat, open);
  ask(play, seat, {
    kind: 'bid',
    about: { passes },
    options: [{}, ...open.map(({ skill }) => ({ skill }))],
    suggested: wanted ? open.indexOf(wanted) + 1 : 0,
  });
}

/** VV-27. Cubes that are bid stay in the stock until the end, so those that are outbid need not go back. */
export const skillAuction: Variant = {
  onSetUp(play) {
    layOutSkills(play, SKILL_NAMES);
    doNext(play, { step: 'askForBid', seat: play.board.lead, passes: 0 });
  },

  steps: { askForBid },

  answers: {
    bid(play, { seat, about }, { skill }) {
      const { skillOffers, heroes } = play.board;
      if (skill) {
        const offer = required(
          skillOffers.find((one) => one.skill === skill),
          'skill card',
        );
        offer.bidder = seat;
        offer.bid += 1;
        play.tell({ type: 'bid', seat, skill, cubes: offer.bid });
      }
      const passes = skill ? 0 : about.passes + 1;
      doNext(play, { step: 'askForBid', seat: (seat + 1) % heroes.length, passes });
    },
  },

  after: { recover: gainFromSkills },
};
