import calendar from 'game-icons:calendar';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import type { GameManifest } from '../game-client.ts';
import { Link } from '../link.tsx';
import { NameForm } from '../pages/name-form.tsx';
import { createDailyTable, playDailySolo } from '../player/seats.ts';
import { dealWords } from './deal-words.ts';
import { Offer } from './offer.tsx';

/** Today's deal: alone at one click, or at a table for friends. */
export function DailyOffer({
  manifest,
  title,
}: {
  manifest: GameManifest;
  title: string;
}): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <div class="row daily">
        <Offer
          icon={calendar}
          title={title}
          detail={dealWords.dailyDetail}
          onClick={() => playDailySolo(manifest)}
        />
        <Button
          label={dealWords.dailyWithFriends(title)}
          pressed={naming}
          onClick={() => setNaming(!naming)}
        >
          {dealWords.withFriends}
        </Button>
      </div>
      <Link to={`daily/${manifest.id}`} class="daily-link">
        {dealWords.board}
      </Link>
      {naming && (
        <div class="panel">
          <NameForm
            action={dealWords.createDaily}
            submit={(name) => createDailyTable(manifest.id, name)}
          />
        </div>
      )}
    </>
  );
}
