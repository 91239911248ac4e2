import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Piece } from '#shared/virus/board.ts';
import { negatives, scoreOf } from '#shared/virus/throws.ts';
import { type PieceKind, THROWN_TOKENS } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';

interface ResolutionsProps {
  pieces: readonly Piece[];
  penalty: number;
}

function successesWith(token: PieceKind, { pieces, penalty }: ResolutionsProps): number {
  const [resolved] = negatives(pieces, token);
  const mended = pieces.map((piece) => (piece === resolved ? { ...piece, mended: true } : piece));
  return scoreOf(mended, penalty).successes;
}

/** VV-20: a button for each negative token that a Resolution token can make positive. */
export function Resolutions(props: ResolutionsProps): JSX.Element | null {
  const model = useModel();
  const tokens = THROWN_TOKENS.filter((token) => !model.whyNot({ type: 'resolve', token }));
  if (tokens.length === 0) return null;
  const { successes } = scoreOf(props.pieces, props.penalty);
  return (
    <div class="row resolutions">
      <Icon outline={ICONS.resolution} />
      {tokens.map((token) => {
        const after = successesWith(token, props);
        return (
          <Button
            key={token}
            class="tall"
            hint={[words.throws.resolveHint, words.throws.ifPositive[token]].join('\n')}
            {...model.offer({ type: 'resolve', token })}
          >
            <span>
              <Icon outline={ICONS[token]} /> {words.throws.resolve(token)}
            </span>
            {after > successes && <small>{words.throws.makesIt(after)}</small>}
          </Button>
        );
      })}
    </div>
  );
}
