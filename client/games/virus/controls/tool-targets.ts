import type { Hero } from '#shared/games/virus/board.ts';
import { linesOfFire } from '#shared/games/virus/combat/shooting.ts';
import { type Cell, gridDistance, SIDES, type Side, START } from '#shared/games/virus/map/grid.ts';
import { tokenOn } from '#shared/games/virus/map/map.ts';
import { groupCells } from '#shared/games/virus/map/occupants.ts';
import type { EdgeAction } from '#shared/games/virus/map/token-legality.ts';
import { placeOf } from '../map/descriptions.ts';
import type { Model } from '../model.ts';
import { commandsOf } from './commands.ts';
import type { Intent } from './intent.ts';
import { selectionOf } from './selection.ts';
import type { Target } from './target.ts';
import { targetWords } from './target-words.ts';

/** What the tool in hand would do to one side of the hero's room. A door needs no tool. */
function edgeAction(model: Model, hero: Hero, tool: Intent, side: Side): EdgeAction | undefined {
  const token = tokenOn(model.board.value, hero.cell, side);
  if (tool.kind === 'breach') return { type: 'breach', side };
  if (tool.kind === 'barrier') {
    if (tool.bars === 'remove') return { type: 'removeBarrier', side };
    return {
      type: token?.kind === 'barrier' ? 'changeBars' : 'placeBarrier',
      side,
      bars: tool.bars,
    };
  }
  if (token?.kind === 'door') return { type: 'workDoor', side, closed: !token.closed };
  return tool.kind === 'door' ? { type: 'placeDoor', side, closed: tool.closed } : undefined;
}

export function edgeTargets(model: Model, hero: Hero, tool: Intent): Target[] {
  return SIDES.flatMap((side) => {
    const action = edgeAction(model, hero, tool, side);
    if (!action || commandsOf(model).whyNot(action)) return [];
    const unmarked = action.type === 'workDoor' && tool.kind !== 'door';
    return [
      {
        cell: hero.cell,
        side,
        label: targetWords.edge(action),
        unmarked,
        tap: commandsOf(model).offer(action).onClick,
      },
    ];
  });
}

/** The rooms with creatures that could be shot at from here, the nearest first. */
export function groupsInRange(model: Model): Cell[] {
  const [board, from] = [model.board.value, model.hero.value?.cell ?? START];
  const lines = linesOfFire(board, from);
  return groupCells(board)
    .filter(
      (at) =>
        lines.has(at) && !commandsOf(model).whyNot({ type: 'shoot', at, loadout: { cube: 1 } }),
    )
    .sort((one, other) => gridDistance(from, one) - gridDistance(from, other));
}

/** Heroes are attacked from the panel, where they can be told from the creatures around them. */
export function heroesInRange(model: Model): Hero[] {
  return model.board.value.heroes.filter(
    ({ seat }) =>
      !commandsOf(model).whyNot({ type: 'attackHero', target: seat, loadout: { cube: 1 } }),
  );
}

/** The nearest group is aimed at until another is picked. */
export function aimOf(model: Model): Cell | undefined {
  const [intent, groups] = [selectionOf(model).intent.value, groupsInRange(model)];
  return groups.find((at) => intent.kind === 'shoot' && at === intent.at) ?? groups[0];
}

export function shotTargets(model: Model): Target[] {
  const aim = aimOf(model);
  return groupsInRange(model).map((at) => ({
    cell: at,
    label: targetWords.aim(placeOf(model.board.value, at)),
    selected: at === aim,
    tag: at === aim ? targetWords.aiming : targetWords.target,
    tap() {
      selectionOf(model).intent.value = { kind: 'shoot', at };
    },
  }));
}

/** What the barrier tool can be set to here, the strongest barrier first. */
export function barrierSettings(model: Model, hero: Hero): (number | 'remove')[] {
  return ([3, 2, 1, 0, 'remove'] as const).filter(
    (bars) => edgeTargets(model, hero, { kind: 'barrier', bars }).length > 0,
  );
}
