import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Layer } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import type { Throw } from '#shared/games/virus/board.ts';
import { useModel } from '../model.ts';
import { THROW_BOARD, throwPieces } from './throw-board.ts';
import { throwWords } from './throw-words.ts';

interface ThrowViewProps {
  canvas: MapCanvas;
  round: number;
  thrown: Throw;
}

/** The throw board, on which the pieces land. */
export function ThrowView({ canvas, round, thrown }: ThrowViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const layer = useMemo(() => new Layer(canvas, canvas.root), [canvas]);
  useEffect(() => {
    canvas.resize(THROW_BOARD.width, THROW_BOARD.height);
    holder.current?.append(canvas.renderer.canvas);
    return () => layer.destroy();
  }, [canvas, layer]);
  const avatar = useModel().avatarOf(thrown.seat);
  useEffect(() => layer.show(throwPieces(round, thrown, avatar)), [layer, round, thrown, avatar]);
  return (
    <div
      class="throw-board"
      ref={holder}
      role="img"
      aria-label={throwWords.board}
      data-hint={throwWords.boardHint}
    />
  );
}
