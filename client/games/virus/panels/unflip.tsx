import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { MAJOR_RECOVERS } from '#shared/virus/advantages.ts';
import type { Hero } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { CUBES_TO_TURN_UP } from '#shared/virus/variants/extras.ts';
import { useModel } from '../model.ts';
import { FlippedPicker } from './flipped-picker.tsx';

/** VV-1 */
function PayCubes({ hero, cards }: { hero: Hero; cards: readonly string[] }): JSX.Element {
  const model = useModel();
  const cubes = cards.length * CUBES_TO_TURN_UP;
  const whyNot =
    model.whyNot({ type: 'turnCardUp', card: cards[0] ?? '' }) ??
    (hero.stock.cube < cubes ? words.refusals.notEnoughCubes : undefined);
  const pay = (): void => {
    model.cancel();
    for (const card of cards) model.send({ type: 'turnCardUp', card });
  };
  return (
    <Button class="primary" keys="Enter" whyNot={whyNot} onClick={pay}>
      {words.tools.payCubes(cubes, cards.length)}
    </Button>
  );
}

/** V-31 */
export function UnflipPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const clocked = hasClock(model.board.value);
  const [cards, setCards] = useState(hero.flipped.slice(0, clocked ? MAJOR_RECOVERS : 1));
  const lastTurn = hero.lastTurn - 1;
  return (
    <>
      <h1>{clocked ? words.tools.recover : words.tools.turnUp}</h1>
      <p>
        {clocked
          ? words.tools.recoverHelp(MAJOR_RECOVERS, lastTurn)
          : words.tools.turnUpHelp(CUBES_TO_TURN_UP, MAJOR_RECOVERS, lastTurn)}
      </p>
      <FlippedPicker hero={hero} picked={cards} most={MAJOR_RECOVERS} onChange={setCards} />
      {!clocked && <PayCubes hero={hero} cards={cards} />}
      <Button
        class="costly"
        keys={clocked ? 'Enter' : undefined}
        {...model.offer({ type: 'recoverCards', cards })}
      >
        {words.tools.giveUpTurn(cards.length)}
      </Button>
    </>
  );
}
