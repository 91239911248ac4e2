import type { JSX } from 'preact';
import { compact } from '#client/app/preferences.ts';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { playableCards } from '#shared/virus/fit.ts';
import { BossTray } from '../boss/boss-tray.tsx';
import { useModel } from '../model.ts';
import { Actions } from './actions.tsx';
import { Display } from './display.tsx';
import { CardPicture } from './pictures.tsx';
import { Stock } from './stock.tsx';

/** What a spectator sees of the hero they follow. All of it lies open on the table. */
function FollowedTray({ hero }: { hero: Hero }): JSX.Element {
  return (
    <section class="tray" aria-label={words.screen.tray}>
      {!compact.value && <Stock hero={hero} />}
      <section class="display">
        <h2>{words.cards.theirs}</h2>
        <ul aria-label={words.cards.theirs}>
          {playableCards(hero).map((card) => (
            <li key={card.id} class="slot">
              <CardPicture card={card} />
            </li>
          ))}
        </ul>
      </section>
    </section>
  );
}

export function Tray(): JSX.Element | null {
  const model = useModel();
  const [hero, followed] = [model.hero.value, model.followed.value];
  if (model.bossPlayer.value) return <BossTray player={model.bossPlayer.value} />;
  if (!hero) return followed ? <FollowedTray hero={followed} /> : null;
  return (
    <section class="tray" aria-label={words.screen.tray}>
      {!compact.value && <Stock hero={hero} />}
      <Display hero={hero} />
      <Actions />
    </section>
  );
}
