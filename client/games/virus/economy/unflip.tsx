import type { JSX } from 'preact';
import { useUnsent } from '#client/kit/commands/unsent-choice.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { MAJOR_RECOVERS } from '#shared/games/virus/economy/advantages.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { CUBES_TO_TURN_UP } from '#shared/games/virus/variants/extras.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { toolWords } from '../controls/tool-words.ts';
import { useModel } from '../model.ts';
import { FlippedPicker } from './flipped-picker.tsx';

/** VV-1 */
function PayCubes({ hero, cards }: { hero: Hero; cards: readonly string[] }): JSX.Element {
  const model = useModel();
  const cubes = cards.length * CUBES_TO_TURN_UP;
  const whyNot =
    commandsOf(model).whyNot({ type: 'turnCardUp', card: cards[0] ?? '' }) ??
    (hero.stock.cube < cubes ? VIRUS_REFUSALS.notEnoughCubes : undefined);
  const pay = (): void => {
    selectionOf(model).cancel();
    for (const card of cards) commandsOf(model).send({ type: 'turnCardUp', card });
  };
  return (
    <Button class="primary" keys="Enter" whyNot={whyNot} onClick={pay}>
      {toolWords.payCubes(cubes, cards.length)}
    </Button>
  );
}

/** V-31 */
export function UnflipPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const clocked = hasClock(model.board.value);
  const [cards, setCards] = useUnsent(
    model.feed,
    'unflip',
    hero.flipped.join(),
    hero.flipped.slice(0, clocked ? MAJOR_RECOVERS : 1),
  );
  const lastTurn = hero.lastTurn - 1;
  return (
    <>
      <h1>{clocked ? toolWords.recover : toolWords.turnUp}</h1>
      <p>
        {clocked
          ? toolWords.recoverHelp(MAJOR_RECOVERS, lastTurn)
          : toolWords.turnUpHelp(CUBES_TO_TURN_UP, MAJOR_RECOVERS, lastTurn)}
      </p>
      <FlippedPicker hero={hero} picked={cards} most={MAJOR_RECOVERS} onChange={setCards} />
      {!clocked && <PayCubes hero={hero} cards={cards} />}
      <Button
        class="costly"
        keys={clocked ? 'Enter' : undefined}
        {...commandsOf(model).offer({ type: 'recoverCards', cards })}
      >
        {toolWords.giveUpTurn(cards.length)}
      </Button>
    </>
  );
}
