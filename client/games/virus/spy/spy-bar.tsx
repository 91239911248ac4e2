import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { strong } from '#client/app/marks.tsx';
import { words } from '#client/wording/virus.ts';
import { hiddenCluesOf, isFound, standingClaims } from '#shared/virus/claims.ts';
import type { Secrets } from '#shared/virus/prompts.ts';
import { ICONS } from '../art/icons.ts';
import type { Intent } from '../intent.ts';
import { useModel } from '../model.ts';
import { cardNumber } from '../wording/spy.ts';
import { HoldButton } from './hold-button.tsx';

/** The same size, colour and icon for either role, so that a glance across a room learns nothing. */
function SecretsCard({ seat, secrets }: { seat: number; secrets: Secrets }): JSX.Element {
  const board = useModel().board.value;
  const { name, aim } = words.spy.roles[secrets.role];
  return (
    <div class="panel stack secrets">
      <h1>{name}</h1>
      <p class="aim">{aim}</p>
      <h2>{words.spy.yourClues}</h2>
      {hiddenCluesOf(board, seat).map((card) => {
        const clue = secrets.clues.find((one) => one.card === card.id)?.clue;
        return <p key={card.id}>{words.spy.heldClue(cardNumber(board, card), clue, strong)}</p>;
      })}
      {secrets.clues.length === 0 && <p class="muted">{words.spy.noClues}</p>}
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
    const pressed = model.intent.value.kind === intent.kind;
    const onClick = (): void => {
      model.intent.value = pressed ? { kind: 'none' } : intent;
    };
    return { pressed, onClick };
  };
  const whyNotTrust = isFound(board)
    ? words.refusals.tokenOnMap
    : claims.length === 0
      ? words.spy.nothingToTrust
      : undefined;
  return (
    <section class="row spy-bar" aria-label={words.spy.title}>
      <HoldButton peek="secrets">
        <Icon outline={ICONS.spy} /> {words.spy.hold}
      </HoldButton>
      <Button
        class={unclaimed ? 'inviting' : ''}
        hint={words.spy.claimHint}
        whyNot={held.length > 0 ? undefined : words.spy.nothingToClaim}
        {...opening({ kind: 'claim', card: (unclaimed ?? held.at(-1))?.id ?? 0 })}
      >
        {words.spy.claim}
      </Button>
      <Button
        hint={words.spy.trustHint}
        whyNot={hero.status === 'inside' ? whyNotTrust : words.refusals.heroOut}
        {...opening({ kind: 'trust', cards: claims })}
      >
        {words.spy.trust}
      </Button>
      <div aria-live="assertive">
        {model.peeking.value === 'secrets' && <SecretsCard seat={hero.seat} secrets={secrets} />}
      </div>
    </section>
  );
}
