import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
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
import { items, plural, woundsTo } from '../wording/names.ts';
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
      <h1>Door</h1>
      <p>
        Tap a lit opening to fit a door, or a door to work it. Closed, it blocks sight and smell.
      </p>
      <div class="row even">
        <Setting intent={{ kind: 'door', closed: true }}>Fit it closed</Setting>
        <Setting intent={{ kind: 'door', closed: false }}>Fit it open</Setting>
      </div>
    </>
  );
}

function BarrierPanel({ hero }: Props): JSX.Element {
  return (
    <>
      <h1>Barrier</h1>
      <p>Tap a lit opening. A barrier stops groups up to its worth: 1 a minion, 2 a Leader.</p>
      <div class="pairs">
        {barrierSettings(useModel(), hero).map((bars) => (
          <Setting key={bars} intent={{ kind: 'barrier', bars }}>
            {bars === 'remove' ? 'Remove it' : `${items(bars, 'bar')}: worth ${barrierWorth(bars)}`}
          </Setting>
        ))}
      </div>
    </>
  );
}

function BreachPanel(): JSX.Element {
  return (
    <>
      <h1>Breach</h1>
      <p>Tap a lit wall. It is open for good, to creatures too.</p>
    </>
  );
}

function ExplosivesPanel(): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>Explosives</h1>
      <p>They arm when you leave, and deal 1 damage each to whoever enters, heroes too.</p>
      <div class="row even">
        {[1, 2, 3].map((count) => (
          <Button
            key={count}
            keys={String(count)}
            {...model.offer({ type: 'plantExplosives', count })}
          >
            Plant {count}
          </Button>
        ))}
      </div>
    </>
  );
}

function AdrenalinePanel({ hero }: Props): JSX.Element {
  return (
    <>
      <h1>Adrenaline</h1>
      <p>
        When the clock ends you lose every cube you still hold, and take{' '}
        {woundsTo(hero, hero.adrenalineUsed + 1)}.
      </p>
      <Button class="costly" keys="Enter" {...useModel().offer({ type: 'useAdrenaline' })}>
        Inject: gain {items(Math.min(ADRENALINE_CUBES, hero.spentPile), 'cube')}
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
      <h1>Leave the lab</h1>
      <p>
        {wins
          ? board.spyMode
            ? 'There is no way back in. Roles decide who wins, once the game ends.'
            : 'With the antidote out, everyone wins.'
          : 'You do not have the antidote, and there is no way back in.'}
      </p>
      {flees && (
        <p class="costly-text">Fleeing costs {woundsTo(hero, woundsOnLeaving(board, hero))}.</p>
      )}
      <Button
        class={wins ? 'primary' : 'costly'}
        keys="Enter"
        {...model.offer(commandFor(model, { type: 'leave' }))}
      >
        Leave for good
      </Button>
    </>
  );
}

function RecoverPanel({ hero }: Props): JSX.Element {
  const [cards, setCards] = useState(hero.flipped.slice(0, MAJOR_RECOVERS));
  return (
    <>
      <h1>Major Advantage</h1>
      <p>
        Turn up to {MAJOR_RECOVERS} flipped cards face up. Your game will end after turn{' '}
        {hero.lastTurn - 1}.
      </p>
      <FlippedPicker hero={hero} picked={cards} most={MAJOR_RECOVERS} onChange={setCards} />
      <Button class="costly" keys="Enter" {...useModel().offer({ type: 'recoverCards', cards })}>
        Give up a turn for {plural(cards.length, 'card')}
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
      <Button class="square closing" label="Cancel" onClick={() => model.cancel()}>
        ×
      </Button>
    </>
  );
}
