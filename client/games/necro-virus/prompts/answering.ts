import { computed } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import { bracketsArt } from '#client/map/grid-marks.ts';
import type { Piece } from '#client/map/layer.ts';
import type { Answer, Command } from '#shared/games/necro-virus/commands.ts';
import { figureNamed, preyOf, zombiesAt } from '#shared/games/necro-virus/figures.ts';
import { stepChoices } from '#shared/games/necro-virus/horde/hunting.ts';
import { wanderingsOf } from '#shared/games/necro-virus/map/placing.ts';
import { distinct } from '#shared/lists.ts';
import { centreOf } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import type { Model } from '../model.ts';
import { commandsOf } from '../plans/commands.ts';
import { arrowPiece } from '../plans/preview-layer.ts';

export const after = <Item>(items: readonly Item[], item: Item | undefined): Item | undefined =>
  items[(items.indexOf(item as Item) + 1) % items.length];

/** The answer that is being put together. It starts as the suggestion. */
class Answering {
  private readonly draft: UnsentChoice<Answer | undefined>;
  readonly answer = computed(
    (): Answer => this.draft.value ?? this.model.prompt.value?.suggestion ?? {},
  );

  /** The zombies of the horde that have more than one step, with those steps. */
  readonly changeable = computed(() => {
    const [board, prompt] = [this.model.board.value, this.model.prompt.value];
    if (prompt?.kind !== 'horde') return [];
    return board.zombies
      .filter(({ id }) => prompt.figures.includes(id))
      .map((zombie) => ({ zombie, steps: stepChoices(board, zombie, preyOf(board, prompt.seat)) }))
      .filter(({ steps }) => steps.length > 1);
  });

  /** The tiles at which a tap changes the answer. */
  readonly tiles = computed(() => {
    const [board, prompt] = [this.model.board.value, this.model.prompt.value];
    if (prompt?.kind !== 'wander')
      return distinct([
        ...(prompt?.tiles ?? []),
        ...this.changeable.value.map(({ zombie }) => zombie.tile),
      ]);
    const restless = board.zombies.filter(({ id }) => prompt.figures.includes(id));
    const chosen = restless.find(({ id }) => id === this.answer.value.figures?.[0]);
    return distinct([
      ...restless.map(({ tile }) => tile),
      ...(chosen ? wanderingsOf(board, chosen) : []),
    ]);
  });

  constructor(private readonly model: Model) {
    this.draft = new UnsentChoice<Answer | undefined>(
      model.feed,
      'answer',
      () => model.board.value.moves,
      undefined,
    );
  }

  change(change: Answer): void {
    this.draft.value = { ...this.answer.peek(), ...change };
  }

  command(): Command {
    return this.draft.value ? { type: 'answer', ...this.draft.value } : { type: 'accept' };
  }

  /** Gives a zombie of the horde its next possible step. */
  redirect(id: string): void {
    const steps = this.changeable.peek().find(({ zombie }) => zombie.id === id)?.steps ?? [];
    const moves = this.answer
      .peek()
      .moves?.map((move) =>
        move.zombie === id ? { ...move, tile: after(steps, move.tile) ?? move.tile } : move,
      );
    this.change({ moves });
  }

  tap(tile: number): void {
    const [board, prompt, answer] = [
      this.model.board.peek(),
      this.model.prompt.peek(),
      this.answer.peek(),
    ];
    if (!prompt || !this.tiles.peek().includes(tile)) return;
    const there = zombiesAt(board, tile).filter(({ id }) => prompt.figures.includes(id));
    const zombie = after(
      there,
      there.find(({ id }) => id === answer.figures?.[0]),
    );
    if (prompt.kind === 'horde') for (const { id } of there) this.redirect(id);
    else if (prompt.kind === 'wander' && zombie)
      this.change({ figures: [zombie.id], tile: wanderingsOf(board, zombie)[0] });
    else if (answer.tile === tile && this.draft.peek() && prompt.kind !== 'reset')
      commandsOf(this.model).send(this.command());
    else this.change({ tile });
  }
}

export const answeringOf = perModel((model: Model) => new Answering(model));

/** The answer as it stands, on the map. */
export function answerPieces(model: Model): Piece[] {
  const [board, { tile, moves = [], figures = [] }] = [
    model.board.value,
    answeringOf(model).answer.value,
  ];
  const { town } = board;
  const steps =
    model.prompt.value?.kind === 'wander' && tile !== undefined
      ? [{ zombie: figures[0] ?? '', tile }]
      : moves;
  const arrows = steps.flatMap((move) => {
    const from = figureNamed(board, move.zombie)?.tile ?? move.tile;
    return from === move.tile
      ? []
      : arrowPiece(town, `${move.zombie} ${move.tile}`, from, move.tile, PALETTE.enemy);
  });
  const spot = tile ?? model.prompt.value?.tile;
  return spot === undefined
    ? arrows
    : [...arrows, { key: 'answer', art: bracketsArt(PALETTE.act), ...centreOf(town, spot) }];
}
