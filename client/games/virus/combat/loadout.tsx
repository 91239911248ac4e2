import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Icon, Stepper } from '#client/app/controls.tsx';
import type { Hero } from '#shared/virus/board.ts';
import { chanceOfAtLeast, meanOf, oddsOf } from '#shared/virus/odds.ts';
import { type PieceKind, THROWN_TOKENS } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { loadoutOf } from '../gestures/tools.ts';
import { useModel } from '../model.ts';
import { items, plural } from '../wording/names.ts';

const IF_POSITIVE: Record<PieceKind, string> = {
  cube: 'Successes are cubes × bullets that land alone',
  bullet: 'Successes are cubes × bullets that land alone',
  clover: 'If it lands alone, you may throw the rest again',
  book: 'If it lands alone, it doubles the bullets',
  heart: 'If it lands alone, it doubles the cubes',
  shield: 'If it lands alone, your other tokens come back',
  adrenaline: 'If it lands alone, your cubes and bullets come back',
  explosive: 'If it lands alone, you flee without the flight wound',
};

const STEPPING_KEYS: Record<'cube' | 'bullet', [string, string]> = {
  cube: [',', '.'],
  bullet: ['[', ']'],
};

interface LoadoutProps {
  hero: Hero;
  penalty: number;
  /** What is worth reaching, as words and the successes it takes. */
  aims: [string, number][];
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
          <span key={kind} class="row" data-hint={IF_POSITIVE[kind]}>
            <Icon outline={ICONS[kind]} />
            <Stepper
              label={`${kind}s to throw`}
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
        <span>
          <b>{meanOf(odds).toFixed(1)}</b> on average
        </span>
        {aims.map(([words, needed]) => (
          <span key={words}>
            <b>{Math.round(chanceOfAtLeast(odds, needed) * 100)}%</b> {words}
          </span>
        ))}
      </p>
      <div class="row throwing">
        {THROWN_TOKENS.filter((kind) => hero.stock[kind] > 0).map((kind) => {
          const amount = loadout[kind] ?? 0;
          return (
            <Button
              key={kind}
              class="tall"
              label={`Throw ${items(amount, kind)} too`}
              hint={IF_POSITIVE[kind]}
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
      {penalty > 0 && (
        <small class="costly-text">This throw loses {plural(penalty, 'piece')}.</small>
      )}
    </>
  );
}
