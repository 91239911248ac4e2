import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { play } from '#client/kit/playhead/sound.ts';
import { onChange } from '#client/kit/subscriptions.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { unmaskingOf } from '../ending/unmasking.ts';
import { type Model, useModel } from '../model.ts';
import { screenWords } from '../screen/words.ts';
import { playheadOf } from './playhead.ts';
import { SOUNDS } from './sounds.ts';

type Flash = 'wound' | 'start' | 'stop' | 'escape' | 'blast' | 'conquest';

function flashOf(fact: Fact, model: Model): Flash | undefined {
  const hero = model.hero.peek();
  if (fact.type === 'ended' && fact.winner === 'boss' && model.bossPlayer.peek()) return 'conquest';
  if (fact.type === 'ended') return fact.ending === 'escaped' ? 'escape' : 'blast';
  if (fact.type === 'wounded' && fact.seat === hero?.seat) return 'wound';
  if (fact.type === 'demandFailed') return 'wound';
  if (fact.type === 'clockStarted') return 'start';
  return fact.type === 'clockEnded' && !hero?.done ? 'stop' : undefined;
}

/** What is felt across the whole screen. Taps pass through it. */
export function ScreenFlash(): JSX.Element | null {
  const model = useModel();
  const [shown, setShown] = useState<{ flash: Flash }>();
  const { isUnderWay } = unmaskingOf(model);
  // A spy game's result is held back until the masks are off.
  useEffect(
    () =>
      onChange(
        () => isUnderWay.value,
        (isHeld) => {
          const ended = isHeld ? undefined : model.log.peek().find(({ type }) => type === 'ended');
          const flash = ended && flashOf(ended, model);
          if (!flash) return;
          setShown({ flash });
          play(SOUNDS[flash === 'escape' ? flash : 'blast']);
        },
      ),
    [model],
  );
  useEffect(
    () =>
      playheadOf(model).onBeat((beat) => {
        const isHeld = (fact: Fact): boolean => fact.type === 'ended' && isUnderWay.peek();
        const flash = beat
          .filter((fact) => !isHeld(fact))
          .map((fact) => flashOf(fact, model))
          .findLast(Boolean);
        if (flash) setShown({ flash });
      }),
    [model],
  );
  if (!shown) return null;
  return (
    <div
      key={shown}
      class={`screen-flash ${shown.flash}`}
      aria-hidden="true"
      onAnimationEnd={(event) => event.target === event.currentTarget && setShown(undefined)}
    >
      <b>{shown.flash !== 'wound' && screenWords.flashes[shown.flash]}</b>
    </div>
  );
}
