import calendar from 'game-icons:calendar';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { Button } from '../controls.tsx';
import type { GameCover } from '../game-client.ts';
import { NameForm } from '../pages/name-form.tsx';
import { createDailyTable, playDailySolo } from '../seats.ts';
import { Offer } from './offer.tsx';

/** Today's deal: alone at one click, or at a table for friends. */
export function DailyOffer({ cover, title }: { cover: GameCover; title: string }): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <div class="row daily">
        <Offer
          icon={calendar}
          title={title}
          detail={words.deals.dailyDetail}
          onClick={() => playDailySolo(cover)}
        />
        <Button
          label={words.deals.dailyWithFriends(title)}
          pressed={naming}
          onClick={() => setNaming(!naming)}
        >
          {words.deals.withFriends}
        </Button>
      </div>
      {naming && (
        <div class="panel">
          <NameForm
            action={words.deals.createDaily}
            submit={(name) => createDailyTable(cover.id, name)}
          />
        </div>
      )}
    </>
  );
}
