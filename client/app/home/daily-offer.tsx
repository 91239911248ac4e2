import calendar from 'game-icons:calendar';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { Button } from '../controls.tsx';
import { NameForm } from '../pages/name-form.tsx';
import { createDailyTable, playDailySolo } from '../seats.ts';
import { Offer } from './offer.tsx';

/** Today's deal: alone at one click, or at a table for friends. */
export function DailyOffer({ game }: { game: string }): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <div class="row daily">
        <Offer icon={calendar} {...words.deals.daily} onClick={() => playDailySolo(game)} />
        <Button
          label={words.deals.dailyWithFriends}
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
            submit={(name) => createDailyTable(game, name)}
          />
        </div>
      )}
    </>
  );
}
