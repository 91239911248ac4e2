import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { ADRENALINE_CUBES } from '#shared/virus/limits.ts';
import { barrierWorth } from '#shared/virus/passage.ts';
import { ShootPanel } from '../combat/shoot-panel.tsx';
import { barrierSettings } from '../gestures/tools.ts';
import type { Intent } from '../intent.ts';
import { useModel } from '../model.ts';
import { ClaimPanel } from '../spy/claim-panel.tsx';
import { TrustPanel } from '../spy/trust-panel.tsx';
import { harmTo } from '../wording/combat.ts';
import { GivePanel } from './give.tsx';
import { LeavePanel } from './leave.tsx';
import { UnflipPanel } from './unflip.tsx';
import { WaysPanel } from './ways.tsx';

type Props = { hero: Hero };

function Setting({ intent, children }: { intent: Intent; children: string }): JSX.Element {
  const model = useModel();
  const pick = (): void => {
    model.intent.value = intent;
  };
  return (
    <Button pressed={JSON.stringify(model.intent.value) === JSON.stringify(intent)} onClick={pick}>
      {children}
    </Button>
  );
}

function DoorPanel(): JSX.Element {
  return (
    <>
      <h1>{words.tools.door}</h1>
      <p>{words.tools.doorHelp}</p>
      <div class="row even">
        <Setting intent={{ kind: 'door', closed: true }}>{words.tools.fitClosed}</Setting>
        <Setting intent={{ kind: 'door', closed: false }}>{words.tools.fitOpen}</Setting>
      </div>
    </>
  );
}

function BarrierPanel({ hero }: Props): JSX.Element {
  return (
    <>
      <h1>{words.tools.barrier}</h1>
      <p>{words.tools.barrierHelp}</p>
      <div class="pairs">
        {barrierSettings(useModel(), hero).map((bars) => (
          <Setting key={bars} intent={{ kind: 'barrier', bars }}>
            {bars === 'remove'
              ? words.tools.removeBarrier
              : words.tools.bars(bars, barrierWorth(bars))}
          </Setting>
        ))}
      </div>
    </>
  );
}

function BreachPanel(): JSX.Element {
  return (
    <>
      <h1>{words.tools.breach}</h1>
      <p>{words.tools.breachHelp}</p>
    </>
  );
}

function ExplosivesPanel(): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{words.tools.explosives}</h1>
      <p>{words.tools.explosivesHelp}</p>
      <div class="row even">
        {[1, 2, 3].map((count) => (
          <Button
            key={count}
            keys={String(count)}
            {...model.offer({ type: 'plantExplosives', count })}
          >
            {words.tools.plant(count)}
          </Button>
        ))}
      </div>
    </>
  );
}

function AdrenalinePanel({ hero }: Props): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{words.tools.adrenaline}</h1>
      <p>
        {words.tools.adrenalinePrice(
          harmTo(hero, hero.adrenalineUsed + 1),
          hasClock(model.board.value),
        )}
      </p>
      <Button class="costly" keys="Enter" {...model.offer({ type: 'useAdrenaline' })}>
        {words.tools.inject(Math.min(ADRENALINE_CUBES, hero.spentPile))}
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
  shoot: ShootPanel,
  explore: WaysPanel,
};

export function hasToolPanel(intent: Intent): boolean {
  return intent.kind === 'explore' ? intent.card !== undefined : intent.kind in PANELS;
}

export function ToolPanel({ hero }: Props): JSX.Element {
  const model = useModel();
  const Panel = PANELS[model.intent.value.kind];
  return (
    <>
      {Panel && <Panel hero={hero} />}
      <Button class="square closing" label={words.tools.cancel} onClick={() => model.cancel()}>
        ×
      </Button>
    </>
  );
}
