import type { JSX } from 'preact';
import type { Board } from '#shared/games/virus/board.ts';
import { debtOf, owedPerLeader } from '#shared/games/virus/creatures/breeding.ts';
import { incomeCap, mapIncome } from '#shared/games/virus/economy/income.ts';
import { effectOn } from '#shared/games/virus/turn/effects.ts';
import { COLOURS, type RoomColour } from '#shared/games/virus/vocabulary.ts';
import { count, required } from '#shared/lists.ts';
import { Amount, CreaturePicture } from '../art/pictures.tsx';
import { ledgerWords } from '../heroes/words.ts';
import { missionWords } from '../mission/words.ts';
import { useModel } from '../model.ts';

function Swatch({ colour }: { colour: RoomColour }): JSX.Element {
  return <i class={`swatch ${colour}`} role="img" aria-label={ledgerWords.colours[colour]} />;
}

/** VV-5: the figures that each colour breeds. */
function Shares({ shares }: Pick<Board, 'shares'>): JSX.Element | null {
  if (Object.keys(shares).length === 0) return null;
  return (
    <ul class="shares" aria-label={missionWords.breeding.shares}>
      {COLOURS.map((colour) => {
        const share = required(shares[colour], 'share');
        const figures = [share.minion, ...share.leaders.map(({ figure }) => figure)];
        const breeds = figures.map((figure) => ({ figure, boss: false }));
        return (
          <li key={colour} data-hint={missionWords.breeding.share(colour, breeds)}>
            <Swatch colour={colour} />
            {breeds.map((creature, at) => (
              <CreaturePicture key={at} creature={creature} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}

export function Owed({ colours }: { colours: readonly RoomColour[] }): JSX.Element {
  return (
    <p class="owed">
      {[...COLOURS, ...(colours.includes('multi') ? (['multi'] as const) : [])].map((colour) => {
        const owed = count(colours, (one) => one === colour);
        return (
          <span
            key={colour}
            class={owed > 0 ? '' : 'none'}
            data-hint={
              colour === 'multi'
                ? missionWords.breeding.owedInAny(owed)
                : ledgerWords.owedIn(owed, colour)
            }
          >
            <Swatch colour={colour} /> <b>{owed}</b>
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
  const spared = -effectOn(board, hero, 'owed');
  const nextIsLeader = (colours.length + 1) % owedPerLeader(board) === 0;
  return (
    <section class="panel ledger">
      <div class="row">
        <h2 class="grow">{ledgerWords.income}</h2>
        <Amount of="resources" label={ledgerWords.resources} hint={ledgerWords.resourcesHint}>
          {Math.min(
            incomeCap(board),
            mapIncome(board, hero.seat) + effectOn(board, hero, 'income'),
          )}
        </Amount>
      </div>
      <h2>{ledgerWords.owed}</h2>
      <Owed colours={colours} />
      <small class={leaders > 0 || nextIsLeader ? 'enemy-text' : 'muted'}>
        {ledgerWords.leaders(leaders, nextIsLeader)}
      </small>
      {spared > 0 && <small class="muted">{missionWords.breeding.spared(spared)}</small>}
      <Shares shares={board.shares} />
    </section>
  );
}
