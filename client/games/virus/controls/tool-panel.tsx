import type { JSX } from 'preact';
import { Button, PricedButton } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { barrierWorth } from '#shared/games/virus/creatures/passage.ts';
import { ADRENALINE_CUBES } from '#shared/games/virus/limits.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { spareOf } from '#shared/games/virus/variants/demands.ts';
import { WaysPanel } from '../building/orientations.tsx';
import { ClaimPanel } from '../clues/claim-panel.tsx';
import { SuspectPanel } from '../clues/suspect-panel.tsx';
import { TrustPanel } from '../clues/trust-panel.tsx';
import { harmTo } from '../combat/descriptions.ts';
import { ShootPanel } from '../combat/shoot-panel.tsx';
import { UnflipPanel } from '../economy/unflip.tsx';
import { LeavePanel } from '../heroes/leave.tsx';
import { scenarios } from '../mission/scenario-words.ts';
import { useModel } from '../model.ts';
import { commandsOf } from './commands.ts';
import { GivePanel } from './give.tsx';
import type { Intent } from './intent.ts';
import { selectionOf } from './selection.ts';
import { barrierSettings } from './tool-targets.ts';
import { toolWords } from './tool-words.ts';

type Props = { hero: Hero };

function Setting({ intent, children }: { intent: Intent; children: string }): JSX.Element {
  const model = useModel();
  const pick = (): void => {
    selectionOf(model).intent.value = intent;
  };
  return (
    <Button
      pressed={JSON.stringify(selectionOf(model).intent.value) === JSON.stringify(intent)}
      onClick={pick}
    >
      {children}
    </Button>
  );
}

function DoorPanel(): JSX.Element {
  return (
    <>
      <h1>{toolWords.door}</h1>
      <p>{toolWords.doorHelp}</p>
      <div class="row even">
        <Setting intent={{ kind: 'door', closed: true }}>{toolWords.fitClosed}</Setting>
        <Setting intent={{ kind: 'door', closed: false }}>{toolWords.fitOpen}</Setting>
      </div>
    </>
  );
}

function BarrierPanel({ hero }: Props): JSX.Element {
  return (
    <>
      <h1>{toolWords.barrier}</h1>
      <p>{toolWords.barrierHelp}</p>
      <div class="pairs">
        {barrierSettings(useModel(), hero).map((bars) => (
          <Setting key={bars} intent={{ kind: 'barrier', bars }}>
            {bars === 'remove' ? toolWords.removeBarrier : toolWords.bars(bars, barrierWorth(bars))}
          </Setting>
        ))}
      </div>
    </>
  );
}

function BreachPanel(): JSX.Element {
  return (
    <>
      <h1>{toolWords.breach}</h1>
      <p>{toolWords.breachHelp}</p>
    </>
  );
}

function ExplosivesPanel({ hero }: Props): JSX.Element {
  const model = useModel();
  const spare = spareOf(model.board.value, hero, 'explosive');
  return (
    <>
      <h1>{toolWords.explosives}</h1>
      <p>{toolWords.explosivesHelp}</p>
      <div class="row even">
        {[1, 2, 3].map((count) => (
          <PricedButton
            key={count}
            keys={String(count)}
            price={count > spare && scenarios.neededForComputer}
            {...commandsOf(model).offer({ type: 'plantExplosives', count })}
          >
            {toolWords.plant(count)}
          </PricedButton>
        ))}
      </div>
    </>
  );
}

function AdrenalinePanel({ hero }: Props): JSX.Element {
  const model = useModel();
  const harm = harmTo(hero, hero.adrenalineUsed + 1);
  return (
    <>
      <h1>{toolWords.adrenaline}</h1>
      <p>{toolWords.adrenalinePrice(harm, hasClock(model.board.value))}</p>
      <Button
        class="costly"
        keys={harm.fatal ? undefined : 'Enter'}
        {...commandsOf(model).offer({ type: 'useAdrenaline' })}
      >
        {toolWords.inject(Math.min(ADRENALINE_CUBES, hero.spentPile))}
      </Button>
    </>
  );
}

const PANELS: Partial<Record<Intent['kind'], (props: Props) => JSX.Element | null>> = {
  door: DoorPanel,
  barrier: BarrierPanel,
  breach: BreachPanel,
  explosives: ExplosivesPanel,
  adrenaline: AdrenalinePanel,
  leave: LeavePanel,
  recover: UnflipPanel,
  give: GivePanel,
  claim: ClaimPanel,
  trust: TrustPanel,
  suspect: SuspectPanel,
  shoot: ShootPanel,
  explore: WaysPanel,
};

export function hasToolPanel(intent: Intent): boolean {
  return intent.kind === 'explore' ? intent.card !== undefined : intent.kind in PANELS;
}

export function ToolPanel({ hero }: Props): JSX.Element {
  const model = useModel();
  const Panel = PANELS[selectionOf(model).intent.value.kind];
  return (
    <>
      {Panel && <Panel hero={hero} />}
      <Button
        class="square closing"
        label={toolWords.cancel}
        onClick={() => selectionOf(model).cancel()}
      >
        ×
      </Button>
    </>
  );
}
