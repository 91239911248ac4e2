import type { BossPlayer, Creature } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { freeSteps, waysFrom } from '#shared/games/virus/variants/boss-players.ts';
import { distinct } from '#shared/lists.ts';
import { commandsOf } from '../../controls/commands.ts';
import type { CardIntent } from '../../controls/intent.ts';
import { selectionOf } from '../../controls/selection.ts';
import type { Target } from '../../controls/target.ts';
import { placeOf } from '../../map/descriptions.ts';
import type { Model } from '../../model.ts';
import { cardChoices, drivableGroups } from './choices.ts';
import { bossTurnWords } from './words.ts';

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
        selectionOf(model).intent.value = { ...intent, cell };
      };
      return { ...target, label: bossTurnWords.choose(place), tap };
    }
    const label = (crowns ? bossTurnWords.crowning : bossTurnWords.mutating)(creature, place);
    return { ...target, label, tap: commandsOf(model).offer(command).onClick };
  });
}

function driveTarget(model: Model, cell: Cell): Target {
  return {
    cell,
    label: bossTurnWords.driving(placeOf(model.board.value, cell)),
    costly: true,
    tag: bossTurnWords.price,
    tap: commandsOf(model).offer({ type: 'driveGroup', cell }).onClick,
  };
}

function stepTarget(model: Model, to: Cell, free: boolean): Target {
  const [board, intent] = [model.board.value, selectionOf(model).intent.value];
  const armed = intent.kind === 'step' && intent.to === to;
  const label = bossTurnWords.step(placeOf(board, to), free);
  const step = commandsOf(model).offer({ type: 'moveBoss', to }).onClick;
  if (free) {
    const tag = board.rooms[to] ? undefined : bossTurnWords.newRoom;
    return { cell: to, label, steps: true, tag, tap: step };
  }
  const arm = (): void => {
    selectionOf(model).intent.value = { kind: 'step', to };
  };
  const tag = armed ? bossTurnWords.confirmStep : bossTurnWords.price;
  return { cell: to, label, costly: true, selected: armed, tag, tap: armed ? step : arm };
}

/** It is selected, so the camera keeps it in sight and the keyboard's cursor sets out from it. */
function ownBossTarget(model: Model, { cell }: Creature): Target {
  const label = bossTurnWords.yourBoss(placeOf(model.board.value, cell));
  const tap = (): void => {
    selectionOf(model).cancel();
    selectionOf(model).inspected.value = cell;
  };
  return { cell, label, selected: true, unmarked: true, tap };
}

/** VV-9, VV-11: what a Boss player can tap on the map in their go. */
export function goTargets(model: Model, player: BossPlayer): Target[] {
  const [board, intent, boss] = [
    model.board.value,
    selectionOf(model).intent.value,
    model.boss.value,
  ];
  if (intent.kind === 'bossCard') return cardTargets(model, intent);
  if (intent.kind === 'drive') return drivableGroups(model).map((cell) => driveTarget(model, cell));
  if (!boss) return [];
  const free = freeSteps(board, player) > 0;
  const ways = waysFrom(board, boss.cell).filter(
    (to) => !commandsOf(model).whyNot({ type: 'moveBoss', to }),
  );
  return [...ways.map((to) => stepTarget(model, to, free)), ownBossTarget(model, boss)];
}
