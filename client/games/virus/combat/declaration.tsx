import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Stepper } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Round } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { declarationOf } from '#shared/virus/outcomes.ts';
import { useModel } from '../model.ts';

/** V-46: the player picks the damage, and in the same room the rest becomes dodges. */
export function Declaration({ round }: { round: Round }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [wanted, setWanted] = useState<number>();
  const most = declarationOf(board, round).damage;
  const { damage, dodges } = declarationOf(board, round, wanted);
  return (
    <>
      <p class="row">
        <span class="grow">
          {words.fight.damageTo(model.nameOf(round.targetHero ?? -1), hasClock(board))}
        </span>
        <Stepper label={words.fight.damage} value={damage} most={most} onChange={setWanted} />
      </p>
      <Button class="primary" keys="Enter" {...model.offer({ type: 'declare', damage, dodges })}>
        {words.fight.declare(damage, dodges)}
      </Button>
    </>
  );
}
