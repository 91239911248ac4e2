import type { Board, Creature } from '#shared/games/virus/board.ts';
import { usefulSteps } from '#shared/games/virus/creatures/breeding.ts';
import { suggestedSqueeze, suggestedStep } from '#shared/games/virus/creatures/forecast.ts';
import { type Sensed, senseFrom } from '#shared/games/virus/creatures/senses.ts';
import { arrivalOf, canStep, restOf, stepOf } from '#shared/games/virus/creatures/step.ts';
import type { Named } from '#shared/games/virus/facts.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { creaturesOn, heroesIn, marchersIn } from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { distinct, required } from '#shared/lists.ts';
import { ask, boardSnapshot, doNext, type Play, tieBreak } from '../engine/play.ts';
import { detonate } from '../map/hazards.ts';
import type { March, StepArguments } from '../state.ts';
import { creatureById, named, removeCreature, standUp } from './creatures.ts';

/** V-54: a group that senses nothing lies down, or if it was lying returns to the pool. */
export function startGroup(play: Play, { cell }: StepArguments['startGroup']): void {
  if (!play.vault.marches[cell]) return;
  const board = boardSnapshot(play);
  const rest = restOf(board, cell);
  if (!rest) {
    doNext(play, { step: 'stepGroup', cell });
    return;
  }
  delete play.vault.marches[cell];
  const [group, leaves] = [marchersIn(board, cell), rest === 'leaves'];
  play.tell({ type: leaves ? 'groupLeft' : 'groupLayDown', creatures: group.map(named), cell });
  for (const creature of group) {
    if (leaves) removeCreature(play, creature);
    else creatureById(play, creature.id).lying = true;
  }
}

/** V-54: a lying group stands up as soon as it senses anything or shares a room with a hero. */
export function wakeGroups(play: Play, board: Board): void {
  const lying = creaturesOn(board).filter((creature) => creature.lying);
  for (const cell of distinct(lying.map((creature) => creature.cell))) {
    if (heroesIn(board, cell).length > 0 || senseFrom(board, cell)) standUp(play, cell);
  }
}

/** V-53. A group that is nudged must move at least one creature (V-57). */
export function sensedCourse(board: Board, cell: Cell, { nudged }: March): Sensed | undefined {
  const sensed = senseFrom(board, cell);
  return sensed && nudged ? { ...sensed, steps: usefulSteps(board, cell) } : sensed;
}

/** V-53: before each step the group senses afresh, and the Lead breaks ties. */
export function stepGroup(play: Play, { cell }: StepArguments['stepGroup']): void {
  const board = boardSnapshot(play);
  const march = required(play.vault.marches[cell], 'march');
  const group = marchersIn(board, cell);
  const sensed = canStep(board, cell, march) ? play.rules.courseOf(board, cell, march) : undefined;
  if (!sensed) {
    delete play.vault.marches[cell];
    return;
  }
  // Being stopped here or there comes to the same.
  const result = (to: Cell): string => (stepOf(board, group, cell, to).stoppedBy ? 'stopped' : to);
  const steps = distinct(sensed.steps, result);
  ask(play, board.lead, {
    kind: 'tie',
    about: { from: cell, sense: sensed.sense },
    ...tieBreak(play, {
      options: steps.map((to) => ({ cell: to })),
      suggested: steps.indexOf(suggestedStep(board, group, cell, steps)),
    }),
  });
}

export function answerTie(play: Play, { about }: Prompt<'tie'>, option: OptionOf<'tie'>): void {
  stepInto(play, marchersIn(boardSnapshot(play), about.from), { ...about, to: option.cell });
}

/** V-55 */
export function stepInto(
  play: Play,
  group: readonly Creature[],
  { from, to, sense }: Prompt<'squeeze'>['about'],
): void {
  const board = boardSnapshot(play);
  const way = stepOf(board, group, from, to);
  if (way.stoppedBy) {
    delete play.vault.marches[from];
    play.tell({ type: 'groupStopped', creatures: group.map(named), cell: from, by: way.stoppedBy });
    return;
  }
  if (way.breaks) {
    const { edge, kind } = way.breaks;
    delete play.board.edges[edge];
    play.board.shop[kind] += 1;
    play.tell({ type: 'tokenBroken', edge, kind });
  }
  ask(play, board.lead, {
    kind: 'squeeze',
    about: { from, to, sense },
    options: way.squeezes,
    suggested: way.squeezes.indexOf(suggestedSqueeze(board, way.squeezes)),
  });
}

export function answerSqueeze(
  play: Play,
  { about: { from, to, sense } }: Prompt<'squeeze'>,
  option: OptionOf<'squeeze'>,
): void {
  const { marches } = play.vault;
  const march = required(marches[from], 'march');
  const arrival = arrivalOf(
    boardSnapshot(play),
    { ...option, from, to },
    march,
    marches[to]?.steps,
  );
  delete marches[from];
  for (const { id, cell } of arrival.places)
    Object.assign(creatureById(play, id), { cell, lying: false });
  const namesOf = (ids: string[]): Named[] => ids.map((id) => named(creatureById(play, id)));
  play.tell({ type: 'groupMoved', creatures: namesOf(option.entering), from, to, sense });
  if (option.pushed.length > 0)
    play.tell({ type: 'groupPushed', creatures: namesOf(option.pushed), from: to, to: from });
  for (const cell of arrival.blasts) detonate(play, cell);
  if (march.nudged) return;
  marches[to] = { ...arrival.moveLeft, nudged: false };
  doNext(play, { step: 'stepGroup', cell: to });
}
