import { distinct, required } from '#shared/lists.ts';
import type { Board, Creature } from '#shared/virus/board.ts';
import { usefulSteps } from '#shared/virus/breeding.ts';
import { suggestedSqueeze, suggestedStep } from '#shared/virus/forecast.ts';
import { type Cell, edgeOf, sideToward } from '#shared/virus/grid.ts';
import { roomAt } from '#shared/virus/map.ts';
import { heroesIn, holdsBoss, marchersIn } from '#shared/virus/occupants.ts';
import { passage, roomBonus } from '#shared/virus/passage.ts';
import type { OptionOf, Prompt } from '#shared/virus/prompts.ts';
import { type Sensed, senseFrom } from '#shared/virus/senses.ts';
import type { March, StepArguments } from '../state.ts';
import { creatureById, named, removeCreature, standUp } from './creatures.ts';
import { detonate } from './hazards.ts';
import { ask, doNext, look, type Play, tieBreak } from './play.ts';

/** V-54: a group that senses nothing lies down, or if it was lying returns to the pool. */
export function startGroup(play: Play, { cell }: StepArguments['startGroup']): void {
  if (!play.vault.marches[cell]) return;
  const board = look(play);
  const group = marchersIn(board, cell);
  if (senseFrom(board, cell) || holdsBoss(board, cell)) {
    doNext(play, { step: 'stepGroup', cell });
    return;
  }
  delete play.vault.marches[cell];
  const leaves = group.every(({ lying }) => lying);
  play.tell({ type: leaves ? 'groupLeft' : 'groupLayDown', creatures: group.map(named), cell });
  for (const creature of group) {
    if (leaves) removeCreature(play, creature);
    else creatureById(play, creature.id).lying = true;
  }
}

/** V-54: a lying group stands up as soon as it senses anything or shares a room with a hero. */
export function wakeGroups(play: Play, board: Board): void {
  const lying = Object.values(board.creatures).filter((creature) => creature.lying);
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
  const board = look(play);
  const march = required(play.vault.marches[cell], 'march');
  const group = marchersIn(board, cell);
  const goes = march.steps > 0 && group.length > 0 && heroesIn(board, cell).length === 0;
  const sensed = goes ? play.rules.courseOf(board, cell, march) : undefined;
  if (!sensed) {
    delete play.vault.marches[cell];
    return;
  }
  // Being stopped here or there comes to the same.
  const result = (to: Cell): string => (passage(board, group, cell, to).stoppedBy ? 'stopped' : to);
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
  stepInto(play, marchersIn(look(play), about.from), { ...about, to: option.cell });
}

/** V-55 */
export function stepInto(
  play: Play,
  group: readonly Creature[],
  { from, to, sense }: Prompt<'squeeze'>['about'],
): void {
  const board = look(play);
  const way = passage(board, group, from, to);
  if (way.stoppedBy) {
    delete play.vault.marches[from];
    play.tell({ type: 'groupStopped', creatures: group.map(named), cell: from, by: way.stoppedBy });
    return;
  }
  if (way.breaks) {
    const edge = edgeOf(from, required(sideToward(from, to), 'side'));
    delete play.board.edges[edge];
    play.board.shop[way.breaks] += 1;
    play.tell({ type: 'tokenBroken', edge, kind: way.breaks });
  }
  ask(play, board.lead, {
    kind: 'squeeze',
    about: { from, to, sense },
    options: way.squeezes,
    suggested: way.squeezes.indexOf(suggestedSqueeze(board, way.squeezes)),
  });
}

/** V-52: the entering group's steps, with the room's bonus, merged with those of a group there. */
function marchAfterStep(play: Play, march: March, to: Cell): March {
  const joined = play.vault.marches[to];
  const bonus = march.bonusesTaken.includes(to) ? 0 : roomBonus(roomAt(play.board, to));
  return {
    steps: Math.max(march.steps - 1 + bonus, joined?.steps ?? 0),
    bonusesTaken: distinct([...march.bonusesTaken, to]),
    nudged: false,
  };
}

export function answerSqueeze(
  play: Play,
  { about: { from, to, sense } }: Prompt<'squeeze'>,
  option: OptionOf<'squeeze'>,
): void {
  const march = required(play.vault.marches[from], 'march');
  delete play.vault.marches[from];
  const entering = option.entering.map((id) => creatureById(play, id));
  const pushed = option.pushed.map((id) => creatureById(play, id));
  for (const creature of entering) creature.cell = to;
  standUp(play, to);
  for (const creature of pushed) creature.cell = from;
  play.tell({ type: 'groupMoved', creatures: entering.map(named), from, to, sense });
  if (pushed.length > 0) {
    play.tell({ type: 'groupPushed', creatures: pushed.map(named), from: to, to: from });
    detonate(play, from);
  }
  detonate(play, to);
  if (march.nudged) return;
  play.vault.marches[to] = marchAfterStep(play, march, to);
  doNext(play, { step: 'stepGroup', cell: to });
}
