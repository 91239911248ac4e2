import type { Answer } from '#shared/games/necro-virus/commands.ts';
import {
  areRivals,
  clockwiseFrom,
  figureNamed,
  playerAt,
  preyOf,
  survivorNamed,
  survivorsAt,
} from '#shared/games/necro-virus/figures.ts';
import {
  automaticStep,
  automaticVictim,
  stepChoices,
  targetsOf,
  victimsAt,
} from '#shared/games/necro-virus/horde/hunting.ts';
import { isBuilding } from '#shared/games/necro-virus/map/town.ts';
import { IN_THE_AIR } from '#shared/games/necro-virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import { bite } from '../combat/attacks.ts';
import { ask } from '../engine/asking.ts';
import { shift } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { next, view } from '../engine/play.ts';
import type { Step, StepOf } from '../state.ts';

/** A controller's turn: all moves, and then all attacks (NV-54, NV-55). */
export function hunt(play: Play, seat: number): void {
  const board = view(play);
  const prey = preyOf(board, seat);
  const zombies = board.zombies
    .filter(
      (zombie) =>
        !zombie.prone &&
        !play.vault.taken.includes(zombie.id) &&
        targetsOf(board, zombie, prey).length > 0,
    )
    .sort((one, other) => one.tile - other.tile);
  if (zombies.length === 0) return;
  const moves = zombies.map((zombie) => ({
    zombie: zombie.id,
    tile: automaticStep(board, zombie, prey),
  }));
  const hasChoice =
    zombies.some((zombie) => stepChoices(board, zombie, prey).length > 1) ||
    moves.some(({ tile }) => victimsAt(board, tile).length > 1);
  const figures = zombies.map(({ id }) => id);
  const answer: Answer | undefined = hasChoice
    ? ask(play, { kind: 'horde', seat, figures, suggestion: { moves } })
    : {};
  if (!answer) return;
  play.vault.taken.push(...figures);
  play.tell({ type: 'hordeBegan', seat });
  next(
    play,
    ...moves.map(
      (move): Step => ({
        do: 'lurch',
        ...(answer.moves?.find(({ zombie }) => zombie === move.zombie) ?? move),
      }),
    ),
    // With `yes`, the controller wants to pick each victim.
    ...figures.map((zombie): Step => ({ do: 'bite', seat, zombie, isChosen: answer.yes === true })),
  );
}

/** NV-56. Nothing while an owner is asked. */
function isSealed(play: Play, tile: number): boolean | undefined {
  const { board, vault } = play;
  if (tile in vault.seals) return vault.seals[tile];
  const inside = survivorsAt(view(play), tile);
  const mason = inside.find(({ card }) => card.skill === 'freeSeal');
  const canPay = (seat: number): boolean =>
    inside.some((one) => one.seat === seat) &&
    playerAt(board, seat).depot.material > 0 &&
    !vault.unwilling.includes(seat);
  let payer = mason?.seat;
  for (const seat of mason ? [] : clockwiseFrom(board, board.button).filter(canPay)) {
    const isHunted = inside.some((one) => one.detected && !areRivals(board, one.seat, seat));
    const answer = ask(play, {
      kind: 'seal',
      seat,
      tile,
      suggestion: { yes: isHunted && board.voices[seat]?.seals === true },
    });
    if (!answer) return undefined;
    if (answer.yes) {
      playerAt(board, seat).depot.material -= 1;
      payer = seat;
      break;
    }
    vault.unwilling.push(seat);
  }
  if (payer !== undefined) play.tell({ type: 'sealed', seat: payer, tile });
  vault.unwilling = [];
  vault.seals[tile] = payer !== undefined;
  return payer !== undefined;
}

export function lurch(play: Play, { zombie: id, tile }: StepOf<'lurch'>): void {
  const zombie = figureNamed(play.board, id);
  if (!zombie || zombie.tile === tile) return;
  // A resignation can close the room that it was making for.
  const isShut =
    isBuilding(play.board.town, tile) &&
    (survivorsAt(view(play), tile).length === 0 || isSealed(play, tile) !== false);
  if (!isShut) shift(play, zombie, tile);
}

/** NV-57 */
export function feed(play: Play, { seat, zombie, isChosen }: StepOf<'bite'>): void {
  const board = view(play);
  const tile = figureNamed(board, zombie)?.tile ?? IN_THE_AIR;
  const victims = victimsAt(board, tile);
  const suggested = automaticVictim(victims, preyOf(board, seat));
  if (!suggested) return;
  const [suggestion, figures] = [{ figures: [suggested.id] }, victims.map(({ id }) => id)];
  const answer =
    isChosen && victims.length > 1
      ? ask(play, { kind: 'bite', seat, tile, about: zombie, figures, suggestion })
      : suggestion;
  if (answer)
    bite(play, zombie, required(survivorNamed(play.board, answer.figures?.[0]), 'victim'));
}
