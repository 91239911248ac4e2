import type { JSX } from 'preact';
import { Button, Icon, Stepper } from '#client/kit/controls/controls.tsx';
import { sentences } from '#client/kit/grammar.ts';
import { suggestedBasket } from '#shared/games/virus/ai/shopping.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import { whyIllegalMajorAdvantages } from '#shared/games/virus/economy/advantage-legality.ts';
import { ADVANTAGE_RESOURCES, MAJOR_RESOURCES } from '#shared/games/virus/economy/advantages.ts';
import { incomeCap, incomeOf, mapIncome, setIncome } from '#shared/games/virus/economy/income.ts';
import {
  availableTo,
  basketPrice,
  goodsInPlay,
  priceOf,
} from '#shared/games/virus/economy/shop.ts';
import { effectOn } from '#shared/games/virus/turn/effects.ts';
import type { Basket, Good } from '#shared/games/virus/vocabulary.ts';
import { hidesFlips, isFirstGame, isUsefulYet, ShowAll } from '../advice/first-game.tsx';
import { firstGameWords } from '../advice/words.ts';
import { ICONS } from '../art/icons.ts';
import { Amount } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { DeckWarning } from '../turn/deck-warning.tsx';
import { gainFrom, lostToCap, wastesAdvantage } from './cap.ts';
import { orderOf } from './shop-order.ts';
import { shopWords } from './words.ts';

interface WareProps {
  hero: Hero;
  good: Good;
  basket: Basket;
  /** What is left of the income. */
  left: number;
  onChange(basket: Basket): void;
}

function Ware({ hero, good, basket, left, onChange }: WareProps): JSX.Element {
  const board = useModel().board.value;
  const wanted = basket[good] ?? 0;
  const available = availableTo(board, hero, basket, good);
  const short = priceOf(board, good) - left;
  const stocked =
    good === 'bar' && available === 0 ? shopWords.noBarrier : shopWords.left(available);
  const supply = short > 0 && wanted === 0 && available > 0 ? shopWords.need(short) : stocked;
  return (
    <li
      class={`panel ware ${wanted > 0 ? 'wanted' : short > 0 || available === 0 ? 'dear' : ''}`}
      data-hint={[shopWords.uses[good], supply].join('\n')}
    >
      <Icon outline={ICONS[good]} />
      <strong>{shopWords.ware(good)}</strong>
      <Amount of="resources" label={shopWords.price}>
        {priceOf(board, good)}
      </Amount>
      <small class="ware-use">{shopWords.uses[good]}</small>
      <span class="ware-order">
        <small class={wanted > available ? 'enemy-text' : ''}>{supply}</small>
        <Stepper
          label={shopWords.stepper(good)}
          value={wanted}
          most={available}
          onChange={(amount) => onChange({ ...basket, [good]: amount })}
        />
      </span>
    </li>
  );
}

function MajorWare({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const takings = orderOf(model).takings.value;
  const board = model.board.value;
  const gainOf = (taken: number): number =>
    gainFrom(board, hero, { ...takings, majorAdvantages: taken - 1 }, MAJOR_RESOURCES);
  const most =
    [2, 1].find((taken) => !whyIllegalMajorAdvantages(board, hero, taken) && gainOf(taken) > 0) ??
    0;
  const change = (majorAdvantages: number): void => {
    orderOf(model).change({ takings: { ...takings, majorAdvantages } });
  };
  return (
    <li class={`panel ware ${takings.majorAdvantages > 0 ? 'risky' : ''}`}>
      <Icon outline={ICONS.advantage} />
      <strong>{shopWords.major}</strong>
      <Amount of="resources" label={shopWords.majorGain}>
        +{gainOf(Math.max(1, takings.majorAdvantages))}
      </Amount>
      <small class="ware-use">
        {gainOf(1) > 0 ? shopWords.majorUse : shopWords.atCap(incomeCap(board))}
      </small>
      <span class="ware-order">
        <small>{shopWords.lastTurn(hero.lastTurn - takings.majorAdvantages)}</small>
        <Stepper
          label={shopWords.majorStepper}
          value={takings.majorAdvantages}
          most={most}
          onChange={change}
        />
      </span>
    </li>
  );
}

/** V-59 to V-62. The basket follows the suggestion until the player touches it. */
export function ShopPrompt({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const [board, takings] = [model.board.value, orderOf(model).takings.value];
  const income = incomeOf(board, hero, takings);
  const setOwn = (own: Basket): void => {
    orderOf(model).change({ basket: own });
  };
  const suggested = suggestedBasket(board, hero, income);
  const basket = orderOf(model).basket.value ?? suggested;
  const isNew = isFirstGame(model);
  const goods = goodsInPlay(board).filter(
    (good) => !isNew || suggested[good] || basket[good] || isUsefulYet(board, hero, good),
  );
  const left = income - basketPrice(board, basket);
  const offer = commandsOf(model).offer({ type: 'buy', ...takings, basket });
  const buying = wastesAdvantage(board, hero, takings)
    ? { ...offer, whyNot: shopWords.wasted(incomeCap(board)) }
    : offer;
  const lost = lostToCap(board, hero, takings);
  const sources = {
    map: mapIncome(board, hero.seat),
    sets: setIncome(hero.display.filter(({ id }) => takings.discards.includes(id))),
    skills: effectOn(board, hero, 'income'),
    advantages:
      takings.flips.length * ADVANTAGE_RESOURCES + takings.majorAdvantages * MAJOR_RESOURCES,
  };
  return (
    <>
      <div class="row">
        <h1 class="grow">{shopWords.title}</h1>
        <Amount of="resources" label={shopWords.incomeLabel}>
          {shopWords.income(income)}
        </Amount>
      </div>
      <small>
        {isNew
          ? sentences([firstGameWords.income, !hidesFlips(model) && firstGameWords.flips])
          : shopWords.sources(sources, incomeCap(board))}
      </small>
      {lost > 0 && <p class="costly-text">{shopWords.overCap(lost, incomeCap(board))}</p>}
      <DeckWarning discards={takings.discards.length} />
      <ul class="wares">
        {goods.map((good) => (
          <Ware key={good} hero={hero} good={good} basket={basket} left={left} onChange={setOwn} />
        ))}
        {isNew ? (
          <li class="more-wares">
            <ShowAll>{firstGameWords.allGoods}</ShowAll>
          </li>
        ) : (
          <MajorWare hero={hero} />
        )}
      </ul>
      <div class="checkout">
        <p class={buying.whyNot ? 'enemy-text' : left > 0 ? 'costly-text' : 'good-text'}>
          {buying.whyNot ?? (left > 0 ? shopWords.unspent(left) : shopWords.allSpent)}
        </p>
        <Button onClick={() => setOwn({})}>{shopWords.empty}</Button>
        <Button onClick={() => orderOf(model).suggest()}>{shopWords.suggest}</Button>
        <Button class="primary" keys="Enter" {...buying}>
          {shopWords.buy}
        </Button>
      </div>
    </>
  );
}
