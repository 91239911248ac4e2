import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { perModel } from '#client/kit/model.ts';
import { isNewTo, setNewTo } from '#client/kit/newcomer.ts';
import { CoachPanel } from '#client/kit/screen/coach.tsx';
import { square } from '#client/map/art.ts';
import { draw, polygon } from '#client/map/brushes.ts';
import type { Piece } from '#client/map/layer.ts';
import { centreOf } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { selectionOf } from '../controls/selection.ts';
import { type Model, useModel } from '../model.ts';
import { coachWords } from './coach-words.ts';
import { coachingFor, LAST_COACHED_ROUND } from './coaching.ts';

const GAME = 'zombie-plague';

const POINTER = square('pointer', 48, (brush) => {
  const arrow = polygon(0, 19, 17, 0, 7, 0, 7, -19, -7, -19, -7, 0, -17, 0);
  draw(brush, arrow, { fill: PALETTE.text, stroke: PALETTE.outline, width: 6 });
});

/** The coach is for the opening of a first game alone. With company there is somebody to ask. */
const coachingOf = perModel((model: Model) =>
  computed(() => {
    const [board, { plan, unfinished }] = [model.board.value, selectionOf(model)];
    const isAlone = model.feed.table.value?.seats.length === 1;
    const isAwaited =
      model.player.value !== undefined && (model.isMoving.value || board.phase === 'ordering');
    if (!isNewTo(GAME) || !isAlone || !isAwaited || board.round > LAST_COACHED_ROUND)
      return undefined;
    const hasSetOut = unfinished.value[board.acting ?? '']?.round === board.round;
    return coachingFor(board, { hasPlan: plan.value !== undefined, hasSetOut });
  }),
);

export function coachPieces(model: Model): Piece[] {
  const at = coachingOf(model).value?.square;
  return at
    ? [
        {
          key: at,
          art: POINTER,
          ...centreOf(at, 0, -38),
          enterFrom: { alpha: 0 },
          swells: { times: 3, by: 0.4 },
          duration: 900,
        },
      ]
    : [];
}

export function Coach(): JSX.Element | null {
  const model = useModel();
  const coaching = coachingOf(model).value;
  const isPast = model.board.value.round > LAST_COACHED_ROUND && model.player.value !== undefined;
  useEffect(() => {
    if (isPast) setNewTo(GAME, false);
  }, [isPast]);
  if (!coaching) return null;
  return (
    <CoachPanel
      heading={coachWords.topics[coaching.topic]}
      text={coaching.text}
      keys={coaching.keys}
    >
      <Button class="square" label={coachWords.hide} onClick={() => setNewTo(GAME, false)}>
        ×
      </Button>
    </CoachPanel>
  );
}
