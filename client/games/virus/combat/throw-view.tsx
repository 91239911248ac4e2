import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Layer } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import { words } from '#client/wording/virus.ts';
import type { Throw } from '#shared/virus/board.ts';
import { THROW_BOARD, throwPieces } from '../layers/throw-board.ts';

import { useModel } from '../model.ts';

interface ThrowViewProps {
  stage: Stage;
  round: number;
  thrown: Throw;
}

/** The throw board, on which the pieces land. */
export function ThrowView({ stage, round, thrown }: ThrowViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [layer] = useState(() => new Layer(stage, stage.root));
  useEffect(() => {
    stage.resize(THROW_BOARD.width, THROW_BOARD.height);
    holder.current?.append(stage.renderer.canvas);
    return () => layer.destroy();
  }, [stage, layer]);
  const avatar = useModel().avatarOf(thrown.seat);
  useEffect(() => layer.show(throwPieces(round, thrown, avatar)), [layer, round, thrown, avatar]);
  return (
    <div
      class="throw-board"
      ref={holder}
      role="img"
      aria-label={words.throws.board}
      data-hint={words.throws.boardHint}
    />
  );
}
