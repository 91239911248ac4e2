import type { Activation, Survivor } from '#shared/games/necro-virus/board.ts';
import type { CommandOf } from '#shared/games/necro-virus/commands.ts';
import {
  controllerOf,
  survivorNamed,
  survivorsAt,
  zombiesAt,
} from '#shared/games/necro-virus/figures.ts';
import { stepsOnFoot } from '#shared/games/necro-virus/map/walks.ts';
import { neededOn } from '#shared/games/necro-virus/survivors/detection.ts';
import {
  companionsAt,
  hindrancesAt,
  pursuersAt,
  shortens,
  sneakCost,
} from '#shared/games/necro-virus/survivors/steps.ts';
import { COSTS, DIE } from '#shared/games/necro-virus/vocabulary.ts';
import { distinct, required } from '#shared/lists.ts';
import { bite, takeOver } from '../combat/attacks.ts';
import { ask } from '../engine/asking.ts';
import { shift } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { next, roll, view } from '../engine/play.ts';
import { expose, rollForDetection } from './activation.ts';

/** NV-32 and NV-33. Says whether the tile's zombies are now shared out. */
function share(play: Play, survivor: Survivor): boolean {
  const board = view(play);
  const { id, seat, tile } = survivor;
  if (board.shares.some((one) => one.tile === tile)) return true;
  const zombies = hindrancesAt(board, survivor, tile);
  const suggestion = { figures: zombies.map(() => id) };
  const question = {
    kind: 'share',
    seat: controllerOf(board, seat),
    tile,
    about: id,
    count: zombies.length,
    figures: survivorsAt(board, tile).map((one) => one.id),
    suggestion,
  } as const;
  const answer = companionsAt(board, survivor, tile).length > 0 ? ask(play, question) : suggestion;
  if (!answer) return false;
  play.board.shares.push(
    ...zombies.map((zombie, at) => ({
      tile,
      zombie: zombie.id,
      survivor: answer.figures?.[at] ?? id,
    })),
  );
  return true;
}

/** Gets a Survivor past the zombies on its tile (NV-30). Nothing while their controller is asked. */
function getAway(
  play: Play,
  survivor: Survivor,
  distractors: readonly string[] = [],
): boolean | undefined {
  const { id, tile } = survivor;
  if (pursuersAt(view(play), survivor, tile).length === 0) return true;
  const distractor = companionsAt(play.board, survivor, tile).find((one) =>
    distractors.includes(one.id),
  );
  if (distractor) {
    distractor.stays = true;
    play.tell({ type: 'distracted', survivor: distractor.id, tile });
    return true;
  }
  if (!share(play, survivor)) return undefined;
  for (const zombie of pursuersAt(view(play), survivor, tile))
    if (survivorNamed(play.board, id)) bite(play, zombie.id, survivor);
  return survivorNamed(play.board, id)?.prone === false;
}

/** One step of a move. The rest is dropped if the Survivor is stopped or noticed. */
export function walk(play: Play, move: CommandOf<'move'>): void {
  const [survivor, { activation }] = [survivorNamed(play.board, move.survivor), play.board];
  const [tile, ...path] = move.path;
  if (!survivor || !activation || tile === undefined) return;
  const isAway = getAway(play, survivor, move.distractors);
  if (isAway === undefined || !survivorNamed(play.board, move.survivor)) return;
  const sneaks = move.sneak?.includes(tile);
  survivor.points -= sneaks ? sneakCost(survivor) : COSTS.move;
  if (!isAway) return;
  shift(play, survivor, tile);
  activation.moved += 1;
  // NV-29
  activation.settled = !survivor.detected && !sneaks && zombiesAt(view(play), tile).length > 0;
  if (activation.settled)
    rollForDetection(play, survivor, neededOn(survivor.card.top, activation.moved));
  if (!(activation.settled && survivor.detected))
    next(play, { do: 'walk', move: { ...move, path } });
}

/** Into a vehicle or out of one (NV-42, NV-44). */
export function cross(
  play: Play,
  { type, survivor: id, tile, distractors }: CommandOf<'board' | 'debark'>,
): void {
  const [survivor, { activation }] = [survivorNamed(play.board, id), play.board];
  if (!survivor || !activation || !getAway(play, survivor, distractors)) return;
  shift(play, survivor, tile);
  expose(play, survivor, activation);
  if (type === 'board') play.tell({ type: 'boarded', survivor: id, tile });
  takeOver(play, survivor);
}

/** NV-24 */
export function declare(
  play: Play,
  survivor: Survivor,
  activation: Activation,
  rival: string,
): void {
  const [board, { id, tile }] = [view(play), survivor];
  const target = required(survivorNamed(board, rival), 'rival');
  const ways = distinct(stepsOnFoot(board, tile).map((to) => shortens(board, tile, to, target)));
  const die = ways.length > 1 ? roll(play) : undefined;
  activation.declared = rival;
  if (die) activation.route = die > DIE / 2 ? 'short' : 'long';
  play.tell({ type: 'declared', survivor: id, rival, tile, roll: die, route: activation.route });
}
