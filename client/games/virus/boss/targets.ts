import { words } from '#client/wording/virus.ts';
import { distinct } from '#shared/lists.ts';
import type { BossPlayer, Creature } from '#shared/virus/board.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { freeSteps, waysFrom } from '#shared/virus/variants/boss-players.ts';
import type { Target } from '../gestures/target.ts';
import type { CardIntent } from '../intent.ts';
import type { Model } from '../model.ts';
import { placeOf } from '../wording/places.ts';
import { cardChoices, drivableGroups } from './choices.ts';

/** A room with several kinds of creature leaves the panel to ask which. */
function cardTargets(model: Model, intent: CardIntent): Target[] {
  const choices = cardChoices(model, intent);
  const crowns = intent.use === 'crown';
  return distinct(choices, ({ creature }) => creature.cell).map(({ creature, command }) => {
    const { cell } = creature;
    const place = placeOf(model.board.value, cell);
    const target = { cell, costly: !crowns, selected: intent.cell === cell };
    if (choices.some((other) => other.creature.cell === cell && other.creature !== creature)) {
      const tap = (): void => {
        model.intent.value = { ...intent, cell };
      };
      return { ...target, label: words.bossGo.choose(place), tap };
    }
    const label = (crowns ? words.bossGo.crowning : words.bossGo.mutating)(creature, place);
    return { ...target, label, tap: model.offer(command).onClick };
  });
}

function driveTarget(model: Model, cell: Cell): Target {
  return {
    cell,
    label: words.bossGo.driving(placeOf(model.board.value, cell)),
    costly: true,
    tag: words.bossGo.price,
    tap: model.offer({ type: 'driveGroup', cell }).onClick,
  };
}

function stepTarget(model: Model, to: Cell, free: boolean): Target {
  const [board, intent] = [model.board.value, model.intent.value];
  const armed = intent.kind === 'step' && intent.to === to;
  const label = words.bossGo.step(placeOf(board, to), free);
  const step = model.offer({ type: 'moveBoss', to }).onClick;
  if (free) {
    const tag = board.rooms[to] ? undefined : words.bossGo.newRoom;
    return { cell: to, label, steps: true, tag, tap: step };
  }
  const arm = (): void => {
    model.intent.value = { kind: 'step', to };
  };
  const tag = armed ? words.bossGo.confirmStep : words.bossGo.price;
  return { cell: to, label, costly: true, selected: armed, tag, tap: armed ? step : arm };
}

/** It is selected, so the camera keeps it in sight and the keyboard's cursor sets out from it. */
function ownBossTarget(model: Model, { cell }: Creature): Target {
  const label = words.bossGo.yourBoss(placeOf(model.board.value, cell));
  const tap = (): void => {
    model.cancel();
    model.inspected.value = cell;
  };
  return { cell, label, selected: true, unmarked: true, tap };
}

/** VV-9, VV-11: what a Boss player can tap on the map in their go. */
export function goTargets(model: Model, player: BossPlayer): Target[] {
  const [board, intent, boss] = [model.board.value, model.intent.value, model.boss.value];
  if (intent.kind === 'bossCard') return cardTargets(model, intent);
  if (intent.kind === 'drive') return drivableGroups(model).map((cell) => driveTarget(model, cell));
  if (!boss) return [];
  const free = freeSteps(board, player) > 0;
  const ways = waysFrom(board, boss.cell).filter((to) => !model.whyNot({ type: 'moveBoss', to }));
  return [...ways.map((to) => stepTarget(model, to, free)), ownBossTarget(model, boss)];
}
