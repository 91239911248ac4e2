import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Piece } from '#shared/games/virus/board.ts';
import { negatives, scoreOf } from '#shared/games/virus/combat/throws.ts';
import { type PieceKind, THROWN_TOKENS } from '#shared/games/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { throwWords } from './throw-words.ts';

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
  const tokens = THROWN_TOKENS.filter(
    (token) => !commandsOf(model).whyNot({ type: 'resolve', token }),
  );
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
            hint={[throwWords.resolveHint, throwWords.ifPositive[token]].join('\n')}
            {...commandsOf(model).offer({ type: 'resolve', token })}
          >
            <span>
              <Icon outline={ICONS[token]} /> {throwWords.resolve(token)}
            </span>
            {after > successes && <small>{throwWords.makesIt(after)}</small>}
          </Button>
        );
      })}
    </div>
  );
}
