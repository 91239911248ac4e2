import type { JSX } from 'preact';
import { Button, Icon, Stepper } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { ADVANTAGE_RESOURCES, MAJOR_RESOURCES } from '#shared/virus/advantages.ts';
import type { Hero } from '#shared/virus/board.ts';
import { effectOn } from '#shared/virus/effects.ts';
import { incomeCap, incomeOf, mapIncome, setIncome } from '#shared/virus/income.ts';
import { suggestedBasket } from '#shared/virus/judgement/shopping.ts';
import { judgeMajorAdvantages } from '#shared/virus/legality/advantages.ts';
import { availableTo, basketPrice, goodsInPlay, priceOf } from '#shared/virus/shop.ts';
import type { Basket, Good } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { Amount } from '../panels/pictures.tsx';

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
    good === 'bar' && available === 0 ? words.shop.noBarrier : words.shop.left(available);
  const supply = short > 0 && wanted === 0 && available > 0 ? words.shop.need(short) : stocked;
  return (
    <li
      class={`panel ware ${wanted > 0 ? 'wanted' : short > 0 || available === 0 ? 'dear' : ''}`}
      data-hint={[words.shop.uses[good], supply].join('\n')}
    >
      <Icon outline={ICONS[good]} />
      <strong>{words.shop.ware(good)}</strong>
      <Amount of="resources" label={words.shop.price}>
        {priceOf(board, good)}
      </Amount>
      <small class="ware-use">{words.shop.uses[good]}</small>
      <span class="ware-order">
        <small class={wanted > available ? 'enemy-text' : ''}>{supply}</small>
        <Stepper
          label={words.shop.stepper(good)}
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
  const takings = model.takings.value;
  const most = [2, 1].find((taken) => !judgeMajorAdvantages(model.board.value, hero, taken)) ?? 0;
  const change = (majorAdvantages: number): void => {
    model.takings.value = { ...takings, majorAdvantages };
  };
  return (
    <li class={`panel ware ${takings.majorAdvantages > 0 ? 'risky' : ''}`}>
      <Icon outline={ICONS.advantage} />
      <strong>{words.shop.major}</strong>
      <Amount of="resources" label={words.shop.majorGain}>
        +{MAJOR_RESOURCES}
      </Amount>
      <small class="ware-use">{words.shop.majorUse}</small>
      <span class="ware-order">
        <small>{words.shop.lastTurn(hero.lastTurn - takings.majorAdvantages)}</small>
        <Stepper
          label={words.shop.majorStepper}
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
  const [board, takings] = [model.board.value, model.takings.value];
  const income = incomeOf(board, hero, takings);
  const setOwn = (own: Basket): void => {
    model.basket.value = own;
  };
  const basket = model.basket.value ?? suggestedBasket(board, hero, income);
  const left = income - basketPrice(board, basket);
  const buying = model.offer({ type: 'buy', ...takings, basket });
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
        <h1 class="grow">{words.shop.title}</h1>
        <Amount of="resources" label={words.shop.incomeLabel}>
          {words.shop.income(income)}
        </Amount>
      </div>
      <small>{words.shop.sources(sources, incomeCap(board))}</small>
      <ul class="wares">
        {goodsInPlay(board).map((good) => (
          <Ware key={good} hero={hero} good={good} basket={basket} left={left} onChange={setOwn} />
        ))}
        <MajorWare hero={hero} />
      </ul>
      <div class="checkout">
        <p class={buying.whyNot ? 'enemy-text' : left > 0 ? 'costly-text' : 'good-text'}>
          {buying.whyNot ?? (left > 0 ? words.shop.unspent(left) : words.shop.allSpent)}
        </p>
        <Button onClick={() => setOwn({})}>{words.shop.empty}</Button>
        <Button onClick={() => model.suggestPurchase()}>{words.shop.suggest}</Button>
        <Button class="primary" keys="Enter" {...buying}>
          {words.shop.buy}
        </Button>
      </div>
    </>
  );
}
