import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { compact } from '#client/kit/preferences.ts';
import type { BossCard, BossPlayer } from '#shared/games/virus/board.ts';
import { Amount, Picture } from '../../art/pictures.tsx';
import { bossScene } from '../../art/scenes.ts';
import { selectionOf } from '../../controls/selection.ts';
import { useModel } from '../../model.ts';
import { screenWords } from '../../screen/words.ts';
import { BossStanding } from './standing.tsx';
import { bossPlayerWords } from './words.ts';

function HandCard({ card, place }: { card: BossCard; place: number }): JSX.Element {
  const model = useModel();
  const intent = selectionOf(model).intent.value;
  const picked = intent.kind === 'bossCard' && intent.card === place;
  const pick = (): void => {
    if (picked) selectionOf(model).cancel();
    else if (intent.kind === 'bossCard')
      selectionOf(model).intent.value = { ...intent, card: place };
    // Discarding is never begun by a tap on the card alone.
    else selectionOf(model).intent.value = { kind: 'bossCard', card: place, use: 'crown' };
  };
  const { numbers } = bossPlayerWords;
  return (
    <Button class="boss-card" keys={String(place + 1)} pressed={picked} onClick={pick}>
      <Picture class="scene" art={bossScene(card.name)} />
      <strong>{bossPlayerWords.cardName(card)}</strong>
      <span class="amounts">
        <Amount of="hitPoints" label={numbers.hitPoints}>
          {card.hitPoints}
        </Amount>
        <Amount of="wound" label={numbers.damage}>
          {card.damage}
        </Amount>
        <Amount of="flee" label={numbers.dodgeCost}>
          {card.dodgeCost}
        </Amount>
      </span>
      <small>{bossPlayerWords.power(card)}</small>
    </Button>
  );
}

/** VV-7: a Boss player's secret hand lies where a hero's cards would. */
export function BossTray({ player }: { player: BossPlayer }): JSX.Element {
  const hand = useModel().view.value?.hand ?? [];
  return (
    <section class="tray boss-tray" aria-label={screenWords.tray}>
      {!compact.value && (
        <section class="mate" aria-label={bossPlayerWords.yours}>
          <BossStanding player={player} />
        </section>
      )}
      <section class="hand">
        <h2>{bossPlayerWords.hand}</h2>
        {hand.length === 0 && <small>{bossPlayerWords.emptyHand}</small>}
        <ul aria-label={bossPlayerWords.hand}>
          {hand.map((card, place) => (
            <li key={card.name}>
              <HandCard card={card} place={place} />
            </li>
          ))}
        </ul>
      </section>
    </section>
  );
}
