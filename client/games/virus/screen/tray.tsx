import type { JSX } from 'preact';
import { compact } from '#client/kit/preferences.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import { playableCards } from '#shared/games/virus/map/fit.ts';
import { CardPicture } from '../art/pictures.tsx';
import { Display } from '../building/display.tsx';
import { cardWords } from '../building/words.ts';
import { Actions } from '../controls/action-buttons.tsx';
import { Stock } from '../economy/stock.tsx';
import { followingOf } from '../map/following.ts';
import { useModel } from '../model.ts';
import { BossTray } from '../variants/boss/boss-tray.tsx';
import { screenWords } from './words.ts';

/** What a spectator sees of the hero they follow. All of it lies open on the table. */
function FollowedTray({ hero }: { hero: Hero }): JSX.Element {
  return (
    <section class="tray" aria-label={screenWords.tray}>
      {!compact.value && <Stock hero={hero} />}
      <section class="display">
        <h2>{cardWords.roomsOf(useModel().nameOf(hero.seat))}</h2>
        <ul aria-label={cardWords.theirs}>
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
  const [hero, followed] = [model.hero.value, followingOf(model).hero.value];
  if (model.bossPlayer.value) return <BossTray player={model.bossPlayer.value} />;
  if (!hero) return followed ? <FollowedTray hero={followed} /> : null;
  return (
    <section class="tray" aria-label={screenWords.tray}>
      {!compact.value && <Stock hero={hero} />}
      <Display hero={hero} />
      <Actions />
    </section>
  );
}
