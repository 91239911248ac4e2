import type { JSX } from 'preact';
import { useUnsent } from '#client/kit/commands/unsent-choice.ts';
import { Button, Stepper } from '#client/kit/controls/controls.tsx';
import type { Round } from '#shared/games/virus/board.ts';
import { declarationOf } from '#shared/games/virus/combat/outcomes.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { fightWords } from './words.ts';

/** V-46: the player picks the damage, and in the same room the rest becomes dodges. */
export function Declaration({ round }: { round: Round }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [wanted, setWanted] = useUnsent<number | undefined>(
    model.feed,
    'damage',
    round.id,
    undefined,
  );
  const most = declarationOf(board, round).damage;
  const { damage, dodges } = declarationOf(board, round, wanted);
  return (
    <>
      <p class="row">
        <span class="grow">
          {fightWords.damageTo(model.nameOf(round.targetHero ?? -1), hasClock(board))}
        </span>
        <Stepper label={fightWords.damage} value={damage} most={most} onChange={setWanted} />
      </p>
      <Button
        class="primary"
        keys="Enter"
        {...commandsOf(model).offer({ type: 'declare', damage, dodges })}
      >
        {fightWords.declare(damage, dodges)}
      </Button>
    </>
  );
}
