import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Icon, Stepper } from '#client/app/controls.tsx';
import { bold } from '#client/app/marks.tsx';
import type { Aim } from '#client/wording/virus/throws.ts';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { chanceOfAtLeast, meanOf, oddsOf } from '#shared/virus/odds.ts';
import { type PieceKind, THROWN_TOKENS } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { loadoutOf } from '../gestures/tools.ts';
import { useModel } from '../model.ts';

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
  const change = (kind: PieceKind, amount: number): void => {
    model.loadout.value = { ...model.loadout.value, [kind]: amount };
  };
  return (
    <>
      <div class="pairs loadout">
        {(['cube', 'bullet'] as const).map((kind) => (
          <span key={kind} class="row" data-hint={words.throws.ifPositive[kind]}>
            <Icon outline={ICONS[kind]} />
            <Stepper
              label={words.throws.toThrow[kind]}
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
        <span>{words.throws.average(meanOf(odds), bold)}</span>
        {aims.map(([aim, needed]) => (
          <span key={aim}>{words.throws.chance(aim, chanceOfAtLeast(odds, needed), bold)}</span>
        ))}
      </p>
      <div class="row throwing">
        {THROWN_TOKENS.filter((kind) => hero.stock[kind] > 0).map((kind) => {
          const amount = loadout[kind] ?? 0;
          return (
            <Button
              key={kind}
              class="tall"
              label={words.throws.throwToo(amount, kind)}
              hint={words.throws.ifPositive[kind]}
              pressed={amount > 0}
              onClick={() => change(kind, (amount + 1) % (hero.stock[kind] + 1))}
            >
              <Icon outline={ICONS[kind]} />
              <small>+{amount}</small>
            </Button>
          );
        })}
        {children}
      </div>
      {penalty > 0 && <small class="costly-text">{words.throws.penalty(penalty)}</small>}
    </>
  );
}
