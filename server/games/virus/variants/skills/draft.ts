import { worthOfSkill } from '#shared/games/virus/ai/skills.ts';
import { SKILL_NAMES } from '#shared/games/virus/content/skills.ts';
import { fromLead } from '#shared/games/virus/map/occupants.ts';
import { ask, choices, doNext } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { gainFromSkills, layOutSkills, takeSkill } from './skills.ts';

/** VV-26 */
export const skillDraft: Variant = {
  onSetUp(play) {
    const seats = fromLead(play.board).map(({ seat }) => seat);
    const cards = play.random('variants').shuffled(SKILL_NAMES);
    layOutSkills(play, cards.slice(0, seats.length * 2 + 1));
    doNext(play, { step: 'draftSkill', seats: [...seats, ...seats.toReversed()] });
  },

  steps: {
    draftSkill(play, { seats: [seat, ...later] }) {
      if (seat === undefined) {
        layOutSkills(play, []);
        return;
      }
      const options = play.board.skillOffers.map(({ skill }) => ({ skill }));
      const question = choices(options, ({ skill }) => -worthOfSkill(skill));
      ask(play, seat, { kind: 'draftSkill', about: {}, ...question });
      doNext(play, { step: 'draftSkill', seats: later });
    },
  },

  answers: { draftSkill: (play, { seat }, { skill }) => takeSkill(play, seat, skill) },
  after: { recover: gainFromSkills },
};
