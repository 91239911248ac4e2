import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { compact } from '#client/app/preferences.ts';
import { words } from '#client/wording/virus.ts';
import type { BossCard, BossPlayer } from '#shared/virus/board.ts';
import { bossScene } from '../art/scenes.ts';
import { useModel } from '../model.ts';
import { Amount, Picture } from '../panels/pictures.tsx';
import { BossStanding } from './standing.tsx';

function HandCard({ card, place }: { card: BossCard; place: number }): JSX.Element {
  const model = useModel();
  const intent = model.intent.value;
  const picked = intent.kind === 'bossCard' && intent.card === place;
  const pick = (): void => {
    if (picked) model.cancel();
    else if (intent.kind === 'bossCard') model.intent.value = { ...intent, card: place };
    // Discarding is never begun by a tap on the card alone.
    else model.intent.value = { kind: 'bossCard', card: place, use: 'crown' };
  };
  const { numbers } = words.bossPlayers;
  return (
    <Button class="boss-card" keys={String(place + 1)} pressed={picked} onClick={pick}>
      <Picture class="scene" art={bossScene(card.name)} />
      <strong>{words.bossPlayers.cardName(card)}</strong>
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
      <small>{words.bossPlayers.power(card)}</small>
    </Button>
  );
}

/** VV-7: a Boss player's secret hand lies where a hero's cards would. */
export function BossTray({ player }: { player: BossPlayer }): JSX.Element {
  const hand = useModel().view.value?.hand ?? [];
  return (
    <section class="tray boss-tray" aria-label={words.screen.tray}>
      {!compact.value && (
        <section class="mate" aria-label={words.bossPlayers.yours}>
          <BossStanding player={player} />
        </section>
      )}
      <section class="hand">
        <h2>{words.bossPlayers.hand}</h2>
        {hand.length === 0 && <small>{words.bossPlayers.emptyHand}</small>}
        <ul aria-label={words.bossPlayers.hand}>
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
