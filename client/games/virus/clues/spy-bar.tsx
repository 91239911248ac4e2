import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { strong } from '#client/kit/controls/marks.tsx';
import { hiddenCluesOf, isFound, standingClaims } from '#shared/games/virus/clues/claims.ts';
import type { Secrets } from '#shared/games/virus/prompts.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { ICONS } from '../art/icons.ts';
import type { Intent } from '../controls/intent.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { cardNumber } from './card-number.ts';
import { HoldButton } from './hold-button.tsx';
import { cluesOf } from './shown-clues.ts';
import { spyWords } from './spy-words.ts';

/** The same size, colour and icon for either role, so that a glance across a room learns nothing. */
function SecretsCard({ seat, secrets }: { seat: number; secrets: Secrets }): JSX.Element {
  const board = useModel().board.value;
  const { name, aim } = spyWords.roles[secrets.role];
  return (
    <div class="panel stack secrets">
      <h1>{name}</h1>
      <p class="aim">{aim}</p>
      <h2>{spyWords.yourClues}</h2>
      {hiddenCluesOf(board, seat).map((card) => {
        const clue = secrets.clues.find((one) => one.card === card.id)?.clue;
        return <p key={card.id}>{spyWords.heldClue(cardNumber(board, card), clue, strong)}</p>;
      })}
      {secrets.clues.length === 0 && <p class="muted">{spyWords.noClues}</p>}
    </div>
  );
}

export function SpyBar(): JSX.Element | null {
  const model = useModel();
  const [board, hero, secrets] = [model.board.value, model.hero.value, model.secrets.value];
  if (!hero || !secrets || board.ending || model.bossPlayer.value) return null;
  const held = hiddenCluesOf(board, hero.seat);
  const unclaimed = held.findLast(({ claim }) => claim === undefined);
  const claims = standingClaims(board).map(({ id }) => id);
  const opening = (intent: Intent) => {
    const pressed = selectionOf(model).intent.value.kind === intent.kind;
    const onClick = (): void => {
      selectionOf(model).intent.value = pressed ? { kind: 'none' } : intent;
    };
    return { pressed, onClick };
  };
  const whyNotTrust = isFound(board)
    ? VIRUS_REFUSALS.tokenOnMap
    : claims.length === 0
      ? spyWords.nothingToTrust
      : undefined;
  return (
    <section class="row spy-bar" aria-label={spyWords.title}>
      <HoldButton peek="secrets">
        <Icon outline={ICONS.spy} /> {spyWords.hold}
      </HoldButton>
      <Button
        class={unclaimed ? 'inviting' : ''}
        hint={spyWords.claimHint}
        whyNot={held.length > 0 ? undefined : spyWords.nothingToClaim}
        {...opening({ kind: 'claim', card: (unclaimed ?? held.at(-1))?.id ?? 0 })}
      >
        {spyWords.claim}
      </Button>
      <Button
        hint={spyWords.trustHint}
        whyNot={hero.status === 'inside' ? whyNotTrust : VIRUS_REFUSALS.heroOut}
        {...opening({ kind: 'trust', cards: claims })}
      >
        {spyWords.trust}
      </Button>
      <Button hint={spyWords.whom} {...opening({ kind: 'suspect' })}>
        {spyWords.suspect}
      </Button>
      <div aria-live="assertive">
        {cluesOf(model).peeking.value === 'secrets' && (
          <SecretsCard seat={hero.seat} secrets={secrets} />
        )}
      </div>
    </section>
  );
}
