import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon, PricedButton, Stepper } from '#client/kit/controls/controls.tsx';
import { bold } from '#client/kit/controls/marks.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { chanceOfAtLeast, meanOf, oddsOf } from '#shared/games/virus/combat/odds.ts';
import { spareOf } from '#shared/games/virus/variants/demands.ts';
import { type PieceKind, THROWN_TOKENS } from '#shared/games/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { scenarios } from '../mission/scenario-words.ts';
import { useModel } from '../model.ts';
import { followFlick } from '../throw/flick.ts';
import { chosenLoadoutOf, loadoutOf } from './chosen-loadout.ts';
import type { Aim } from './throw-words.ts';
import { throwWords } from './throw-words.ts';

const STEPPING_KEYS: Record<'cube' | 'bullet', [string, string]> = {
  cube: [',', '.'],
  bullet: ['[', ']'],
};

interface LoadoutProps {
  hero: Hero;
  penalty: number;
  /** What is worth reaching, with the successes it takes. */
  aims: [Aim, number][];
  /** The buttons that throw it. */
  children?: ComponentChildren;
}

/** What to throw, and its odds. It is remembered from one throw to the next. */
export function LoadoutPicker({ hero, penalty, aims, children }: LoadoutProps): JSX.Element {
  const model = useModel();
  const loadout = loadoutOf(model, hero);
  const odds = useMemo(() => oddsOf(loadout, penalty), [JSON.stringify(loadout), penalty]);
  const change = (kind: PieceKind, amount: number): void =>
    chosenLoadoutOf(model).change(hero, kind, amount);
  return (
    <>
      <div class="pairs loadout">
        {(['cube', 'bullet'] as const).map((kind) => (
          <span key={kind} class="row" data-hint={throwWords.ifPositive[kind]}>
            <Icon outline={ICONS[kind]} />
            <Stepper
              label={throwWords.toThrow[kind]}
              keys={STEPPING_KEYS[kind]}
              value={loadout[kind] ?? 0}
              least={kind === 'cube' ? 1 : 0}
              most={hero.stock[kind]}
              onChange={(amount) => change(kind, amount)}
            />
          </span>
        ))}
      </div>
      <p class="odds">
        <span>{throwWords.average(meanOf(odds), bold)}</span>
        {aims.map(([aim, needed]) => (
          <span key={aim}>{throwWords.chance(aim, chanceOfAtLeast(odds, needed), bold)}</span>
        ))}
      </p>
      <div class="row throwing" onPointerDown={(press) => followFlick(model, press)}>
        {THROWN_TOKENS.filter((kind) => hero.stock[kind] > 0).map((kind) => {
          const amount = loadout[kind] ?? 0;
          const next = (amount + 1) % (hero.stock[kind] + 1);
          const isKept = next > spareOf(model.board.value, hero, kind);
          return (
            <PricedButton
              key={kind}
              class="tall"
              label={isKept ? throwWords.kept(kind) : throwWords.throwToo(amount, kind)}
              hint={throwWords.ifPositive[kind]}
              pressed={amount > 0}
              small
              price={isKept && scenarios.neededForComputer}
              onClick={() => change(kind, next)}
            >
              <Icon outline={ICONS[kind]} />
              <small>{isKept && amount === 0 ? throwWords.keptShort : `+${amount}`}</small>
            </PricedButton>
          );
        })}
        {children}
      </div>
      {penalty > 0 && <small class="costly-text">{throwWords.penalty(penalty)}</small>}
    </>
  );
}
