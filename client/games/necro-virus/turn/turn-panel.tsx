import type { JSX } from 'preact';
import { Button, Icon, PricedButton } from '#client/kit/controls/controls.tsx';
import { AbsentPlayerNotice } from '#client/shell/table/seat-list.tsx';
import { awaitedSeat, survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { NECRO_VIRUS_REFUSALS } from '#shared/games/necro-virus/refusals.ts';
import { activationOf } from '#shared/games/necro-virus/survivors/activation.ts';
import { HintButton } from '../advice/coach.tsx';
import { ICONS } from '../art/icons.ts';
import { Portrait } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { commandsOf } from '../plans/commands.ts';
import { PlanButton } from '../plans/plan-panel.tsx';
import { deedsFor } from '../plans/plans.ts';
import { prospectOf } from '../plans/prospects.ts';
import { selectionOf } from '../plans/selection.ts';
import { planWords } from '../plans/words.ts';
import { playerWords } from '../players/words.ts';
import { turnWords, waitingLine } from './words.ts';

function Party({ seat }: { seat: number }): JSX.Element {
  const model = useModel();
  const selection = selectionOf(model);
  return (
    <div class="row party">
      {survivorsOf(model.board.value, seat).map((survivor, place) => (
        <Button
          key={survivor.id}
          class={`square ${survivor.detected ? 'detected' : ''}`}
          label={playerWords.survivor(survivor)}
          keys={String(place + 1)}
          pressed={survivor === selection.survivor.value}
          whyNot={survivor.done ? NECRO_VIRUS_REFUSALS.hasActed : undefined}
          onClick={() => selection.play(survivor.id)}
        >
          <Portrait survivor={survivor} />
        </Button>
      ))}
    </div>
  );
}

/** A player's own turn, while no tile is picked. */
export function TurnPanel({ seat }: { seat: number }): JSX.Element {
  const model = useModel();
  const [board, commands, survivor] = [
    model.board.value,
    commandsOf(model),
    selectionOf(model).survivor.value,
  ];
  const activation = survivor && activationOf(board, survivor);
  const deeds = survivor ? deedsFor(board, survivor).filter(({ whyNot }) => !whyNot) : [];
  const withPoints = survivorsOf(board, seat).filter(({ points }) => points > 0);
  const hasNext = survivor && withPoints.some((one) => one !== survivor);
  return (
    <>
      <div class="row head">
        <div class="grow">
          <h1>{survivor ? turnWords.acting(survivor) : turnWords.allDone}</h1>
          {survivor && activation && (
            <p>
              {activation.driving > 0
                ? turnWords.driving(activation.driving)
                : planWords.prospect(prospectOf(board, survivor, activation))}
            </p>
          )}
        </div>
        <Party seat={seat} />
      </div>
      <div class="row tools">
        <HintButton />
        <Button
          class="square"
          label={turnWords.undo}
          keys="U"
          {...commands.offer({ type: 'undo' })}
        >
          <Icon outline={ICONS.undo} />
        </Button>
        <div class="moves">
          {survivor &&
            deeds.map((plan, place) => (
              <PlanButton
                key={JSON.stringify(plan.action)}
                survivor={survivor}
                plan={plan}
                place={place}
              />
            ))}
        </div>
        {hasNext && (
          <Button
            keys="F"
            hint={turnWords.finishHint}
            {...commands.offer({ type: 'rest', survivor: survivor.id })}
          >
            {turnWords.finish}
          </Button>
        )}
        <Button
          class={`end-turn ${withPoints.length === 0 && !activation?.driving ? 'primary' : ''}`}
          keys="D"
          {...commands.offer({ type: 'endTurn' })}
        >
          {turnWords.endTurn}
        </Button>
      </div>
    </>
  );
}

export function WaitingPanel(): JSX.Element {
  const model = useModel();
  return (
    <>
      <div>
        <h1>{waitingLine(model)}</h1>
        <p class="muted">{turnWords.look}</p>
      </div>
      <AbsentPlayerNotice feed={model.feed} seat={awaitedSeat(model.board.value) ?? 0} />
    </>
  );
}

export function Concede(): JSX.Element | null {
  const model = useModel();
  const { ending, mode, voices } = model.board.value;
  const voice = voices[model.player.value ?? -1];
  if (ending || !voice || (mode === 'versus' && voice.conceding)) return null;
  const [label, price] = turnWords[mode === 'versus' ? 'resign' : 'concede'];
  return (
    <PricedButton
      price={!voice.conceding && price}
      {...commandsOf(model).offer({ type: 'concede', conceding: !voice.conceding })}
    >
      {voice.conceding ? turnWords.playOn : label}
    </PricedButton>
  );
}
