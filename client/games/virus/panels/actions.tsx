import type { ComponentChildren, JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import type { Hero } from '#shared/virus/board.ts';
import type { Action } from '#shared/virus/commands.ts';
import { SIDES, START } from '#shared/virus/grid.ts';
import { colourGroupAt, SEARCH_POINTS } from '#shared/virus/income.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { judgeTiming } from '#shared/virus/legality/judge.ts';
import { stationIn } from '#shared/virus/legality/rooms.ts';
import { roomAt, tokenOn } from '#shared/virus/map.ts';
import { heroesIn } from '#shared/virus/occupants.ts';
import { ICONS } from '../art/icons.ts';
import { barrierSettings, edgeTargets, groupsInRange, heroesInRange } from '../gestures/tools.ts';
import type { Intent } from '../intent.ts';
import { useModel } from '../model.ts';
import { FEATURES } from '../wording/names.ts';
import { Amount } from './pictures.tsx';

interface SlotProps {
  icon: string;
  name: string;
  detail?: ComponentChildren;
  hint: string;
  keys: string;
  pressed?: boolean;
  whyNot: string | undefined;
  onClick(): void;
}

function Slot({ icon, name, detail, ...button }: SlotProps): JSX.Element {
  return (
    <Button class="action" {...button}>
      <Icon outline={icon} />
      <span>{name}</span>
      <small>{detail}</small>
    </Button>
  );
}

/** Twelve buttons that never move. One that cannot be used says why. */
export function Actions({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { stock } = hero;
  const timing = judgeTiming(board, hero)?.message;

  const atOnce = (action: Action, gain = 0) => ({
    ...model.offer(action),
    detail: (
      <>
        <Amount of="cube" label="Cubes it costs">
          {cubeCost(board, hero, action)}
        </Amount>{' '}
        {gain > 0 && (
          <Amount of="resources" label="Resources it earns">
            +{gain}
          </Amount>
        )}
      </>
    ),
  });
  const tool = (intent: Intent, whyNot: string | undefined) => {
    const pressed = model.intent.value.kind === intent.kind;
    const onClick = (): void => {
      model.intent.value = pressed ? { kind: 'none' } : intent;
    };
    return { pressed, whyNot, onClick };
  };
  const edgeTool = (intent: Intent, token: 'door' | 'barrier' | 'breach', sample: Action) => {
    const usable = edgeTargets(model, hero, intent).length > 0;
    const reason =
      stock[token] === 0 ? `You have no ${token}. The shop sells them.` : model.whyNot(sample);
    return { ...tool(intent, usable ? undefined : (timing ?? reason)), detail: `×${stock[token]}` };
  };

  const station = stationIn(roomAt(board, hero.cell));
  const searchGain = colourGroupAt(board, hero.cell).length * SEARCH_POINTS;
  const [bars = 0] = barrierSettings(model, hero);
  const side = SIDES.find((one) => !tokenOn(board, hero.cell, one)) ?? 'north';
  const noQuarry = model.whyNot({ type: 'shoot', at: hero.cell, loadout: { cube: 1 } });
  const resting = hero.done && board.phase === 'realTime';
  const alone = heroesIn(board, hero.cell).length < 2;
  const noneFlipped =
    hero.flipped.length === 0 ? 'You have no face-down cards to turn up.' : undefined;
  return (
    <section class="actions" aria-label="Actions">
      <Slot
        icon={ICONS.search}
        name="Search"
        keys="S"
        hint={`Earns ${searchGain} resources at the turn’s end`}
        {...atOnce({ type: 'search' }, searchGain)}
      />
      {hero.cell === START ? (
        <Slot
          icon={ICONS.flee}
          name="Leave"
          keys="A"
          hint="Leave the lab for good"
          detail={atOnce({ type: 'leave' }).detail}
          {...tool({ kind: 'leave' }, model.whyNot({ type: 'leave' }))}
        />
      ) : (
        <Slot
          icon={ICONS[station ?? 'exit']}
          name="Activate"
          keys="A"
          hint={station ? FEATURES[station].use : 'Use an Exit, First Aid, Ammo or Net room'}
          {...atOnce({ type: 'activate' })}
        />
      )}
      <Slot
        icon={ICONS.antidote}
        name="Antidote"
        keys="T"
        hint="Take the antidote"
        {...atOnce({ type: 'takeAntidote' })}
      />
      <Slot
        icon={ICONS.shoot}
        name={board.heroCombat ? 'Attack' : 'Shoot'}
        keys="F"
        hint="Throw at something in a straight line"
        {...tool(
          { kind: 'shoot' },
          groupsInRange(model).length + heroesInRange(model).length > 0 ? undefined : noQuarry,
        )}
      />
      <Slot
        icon={ICONS.give}
        name="Give"
        keys="G"
        hint="Give to a hero in your room"
        detail="free"
        {...tool(
          { kind: 'give' },
          timing ?? (alone ? 'No other hero is in your room.' : undefined),
        )}
      />
      <Slot
        icon={ICONS.done}
        name={resting ? 'Go on' : 'Done'}
        keys="E"
        hint="The clock ends early when everyone is done"
        pressed={resting}
        {...model.offer({ type: 'done', done: !hero.done })}
      />
      <Slot
        icon={ICONS.door}
        name="Door"
        keys="D"
        hint="Fit, open or close a door"
        {...edgeTool({ kind: 'door', closed: true }, 'door', {
          type: 'placeDoor',
          side,
          closed: true,
        })}
      />
      <Slot
        icon={ICONS.barrier}
        name="Barrier"
        keys="B"
        hint="Put up, change or remove a barrier"
        {...edgeTool({ kind: 'barrier', bars }, 'barrier', { type: 'placeBarrier', side, bars: 0 })}
      />
      <Slot
        icon={ICONS.breach}
        name="Breach"
        keys="H"
        hint="Open a wall for good"
        {...edgeTool({ kind: 'breach' }, 'breach', { type: 'breach', side })}
      />
      <Slot
        icon={ICONS.explosive}
        name="Explosive"
        keys="X"
        hint="Mine your room"
        detail={`×${stock.explosive}`}
        {...tool({ kind: 'explosives' }, model.whyNot({ type: 'plantExplosives', count: 1 }))}
      />
      <Slot
        icon={ICONS.adrenaline}
        name="Adrenaline"
        keys="R"
        hint="Gain 7 cubes now, at a price"
        detail={`×${stock.adrenaline}`}
        {...tool({ kind: 'adrenaline' }, model.whyNot({ type: 'useAdrenaline' }))}
      />
      <Slot
        icon={ICONS.advantage}
        name="Unflip"
        keys="U"
        hint="A Major Advantage turns 3 cards face up"
        {...tool(
          { kind: 'recover' },
          noneFlipped ?? model.whyNot({ type: 'recoverCards', cards: hero.flipped.slice(0, 1) }),
        )}
      />
    </section>
  );
}
