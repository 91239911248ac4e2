import type { JSX } from 'preact';
import { ArmedButton, Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Hero, Piece, Round } from '#shared/games/virus/board.ts';
import { aftermathOf } from '#shared/games/virus/combat/aftermath.ts';
import { bestOutcomes } from '#shared/games/virus/combat/best-outcomes.ts';
import { negatives, positives, scoreOf } from '#shared/games/virus/combat/throws.ts';
import { MAJOR_MENDS } from '#shared/games/virus/economy/advantages.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { lowest, range } from '#shared/lists.ts';
import { isFirstGame, ShowAll } from '../advice/first-game.tsx';
import { firstGameWords } from '../advice/words.ts';
import { ICONS } from '../art/icons.ts';
import { commandsOf } from '../controls/commands.ts';
import { flipChoiceOf } from '../economy/flip-choice.ts';
import { type Model, useModel } from '../model.ts';
import { throwWords } from './throw-words.ts';

/** The split of so many mends between cubes and bullets that scores best. */
function bestMend(pieces: readonly Piece[], penalty: number, most: number) {
  const [cubesLost, bulletsLost] = [
    negatives(pieces, 'cube').length,
    negatives(pieces, 'bullet').length,
  ];
  const splits = range(Math.min(most, cubesLost) + 1).map((cubes) => {
    const mends = { cubes, bullets: Math.min(most - cubes, bulletsLost) };
    return { mends, successes: scoreOf(pieces, penalty, mends).successes };
  });
  return lowest(splits, ({ mends, successes }) => -successes * 10 - mends.cubes - mends.bullets);
}

interface MendsProps {
  hero: Hero;
  round: Round;
  pieces: readonly Piece[];
  penalty: number;
}

/** A newcomer is offered an Advantage when the throw would leave them hurt, and a Major when dead. */
function mendsShown(model: Model, hero: Hero, round: Round): { minor: boolean; major: boolean } {
  const board = model.board.value;
  const best = isFirstGame(model) && round.kind === 'melee' && bestOutcomes(board, round)[0];
  if (!best) return { minor: true, major: !isFirstGame(model) };
  const own = aftermathOf(board, round, best).find(({ seat }) => seat === hero.seat);
  const wounds = own ? own.wounds + own.woundsAtZero : 0;
  return { minor: wounds > 0, major: wounds >= healthOf(hero) };
}

/** V-30, V-31, V-36: the ways to better a throw, each with what it would make of it. */
export function Mends({ hero, round, pieces, penalty }: MendsProps): JSX.Element {
  const model = useModel();
  const mend = (major: boolean) => {
    const best = bestMend(pieces, penalty, major ? MAJOR_MENDS : 1);
    const mends = best?.mends ?? { cubes: 0, bullets: 0 };
    const offer = commandsOf(model).offer({
      type: 'mend',
      ...mends,
      major,
      flip: major ? undefined : flipChoiceOf(model).cardToPay(),
    });
    const whyNot = mends.cubes + mends.bullets === 0 ? throwWords.allCount : offer.whyNot;
    return {
      button: { ...offer, whyNot },
      result: whyNot ? throwWords.noMend : throwWords.makesIt(best?.successes ?? 0),
    };
  };
  const [minor, major, shown] = [mend(false), mend(true), mendsShown(model, hero, round)];
  return (
    <div class="row even mends">
      {positives(pieces, 'clover') > 0 && (
        <Button class="tall" {...commandsOf(model).offer({ type: 'reroll' })}>
          <span>
            <Icon outline={ICONS.clover} /> {throwWords.reroll}
          </span>
        </Button>
      )}
      {shown.minor && (
        <Button class="tall" keys="V" hint={throwWords.advantageHint} {...minor.button}>
          <span>
            <Icon outline={ICONS.advantage} /> {throwWords.advantage}
          </span>
          <small>{minor.result}</small>{' '}
        </Button>
      )}
      {shown.major ? (
        <ArmedButton
          class="tall"
          hint={throwWords.majorHint}
          price={throwWords.majorPrice(hero.lastTurn - 1)}
          {...major.button}
        >
          <span>{throwWords.major}</span>
          <small>{major.result}</small>
        </ArmedButton>
      ) : (
        <ShowAll>{firstGameWords.advantages}</ShowAll>
      )}
    </div>
  );
}
