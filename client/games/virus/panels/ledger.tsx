import type { JSX } from 'preact';
import { words } from '#client/wording/virus.ts';
import { count } from '#shared/lists.ts';
import { debtOf, owedPerLeader } from '#shared/virus/breeding.ts';
import { incomeCap, mapIncome } from '#shared/virus/income.ts';
import { COLOURS, type RoomColour } from '#shared/virus/vocabulary.ts';
import { useModel } from '../model.ts';
import { Amount } from './pictures.tsx';

export function Owed({ colours }: { colours: readonly RoomColour[] }): JSX.Element {
  return (
    <p class="owed">
      {COLOURS.map((colour) => {
        const owed = count(colours, (one) => one === colour);
        return (
          <span
            key={colour}
            class={owed > 0 ? '' : 'none'}
            data-hint={words.ledger.owedIn(owed, colour)}
          >
            <i class={`swatch ${colour}`} role="img" aria-label={words.ledger.colours[colour]} />{' '}
            <b>{owed}</b>
          </span>
        );
      })}
    </p>
  );
}

/** What this turn's walking has earned, and what it will breed. */
export function Ledger(): JSX.Element | null {
  const model = useModel();
  const [board, hero] = [model.board.value, model.hero.value];
  if (hero?.status !== 'inside' || ['turnEnd', 'ended'].includes(board.phase)) return null;
  const { colours, leaders } = debtOf(board, hero.seat);
  const nextIsLeader = (colours.length + 1) % owedPerLeader(board) === 0;
  return (
    <section class="panel ledger">
      <div class="row">
        <h2 class="grow">{words.ledger.income}</h2>
        <Amount of="resources" label={words.ledger.resources} hint={words.ledger.resourcesHint}>
          {Math.min(incomeCap(board), mapIncome(board, hero.seat))}
        </Amount>
      </div>
      <h2>{words.ledger.owed}</h2>
      <Owed colours={colours} />
      <small class={leaders > 0 || nextIsLeader ? 'enemy-text' : 'muted'}>
        {words.ledger.leaders(leaders, nextIsLeader)}
      </small>
    </section>
  );
}
