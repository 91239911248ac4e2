import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { MAJOR_RECOVERS } from '#shared/virus/advantages.ts';
import type { Hero } from '#shared/virus/board.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import { ADRENALINE_CUBES } from '#shared/virus/limits.ts';
import { barrierWorth } from '#shared/virus/passage.ts';
import { woundsOnLeaving } from '#shared/virus/tolls.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import { ShootPanel } from '../combat/shoot-panel.tsx';
import { commandFor } from '../gestures/moving.ts';
import { barrierSettings } from '../gestures/tools.ts';
import type { Intent } from '../intent.ts';
import { useModel } from '../model.ts';
import { ClaimPanel } from '../spy/claim-panel.tsx';
import { TrustPanel } from '../spy/trust-panel.tsx';
import { harmTo } from '../wording/combat.ts';
import { FlippedPicker } from './flipped-picker.tsx';
import { GivePanel } from './give.tsx';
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
  return (
    <>
      <h1>{words.tools.adrenaline}</h1>
      <p>{words.tools.adrenalinePrice(harmTo(hero, hero.adrenalineUsed + 1))}</p>
      <Button class="costly" keys="Enter" {...useModel().offer({ type: 'useAdrenaline' })}>
        {words.tools.inject(Math.min(ADRENALINE_CUBES, hero.spentPile))}
      </Button>
    </>
  );
}

function LeavePanel({ hero }: Props): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const wins = board.antidote.carrier === hero.seat || isAntidoteOut(board);
  const flees = isInCombat(board, hero) && !model.fleeingWith.value;
  return (
    <>
      <h1>{words.tools.leave}</h1>
      <p>
        {wins
          ? board.spyMode
            ? words.tools.leaveToRoles
            : words.tools.leaveToWin
          : words.tools.leaveEmptyHanded}
      </p>
      {flees && (
        <p class="costly-text">
          {words.tools.flightPrice(harmTo(hero, woundsOnLeaving(board, hero)))}
        </p>
      )}
      <Button
        class={wins ? 'primary' : 'costly'}
        keys="Enter"
        {...model.offer(commandFor(model, { type: 'leave' }))}
      >
        {words.tools.leaveForGood}
      </Button>
    </>
  );
}

function RecoverPanel({ hero }: Props): JSX.Element {
  const [cards, setCards] = useState(hero.flipped.slice(0, MAJOR_RECOVERS));
  return (
    <>
      <h1>{words.tools.recover}</h1>
      <p>{words.tools.recoverHelp(MAJOR_RECOVERS, hero.lastTurn - 1)}</p>
      <FlippedPicker hero={hero} picked={cards} most={MAJOR_RECOVERS} onChange={setCards} />
      <Button class="costly" keys="Enter" {...useModel().offer({ type: 'recoverCards', cards })}>
        {words.tools.giveUpTurn(cards.length)}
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
  recover: RecoverPanel,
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
