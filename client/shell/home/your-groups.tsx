import friends from 'game-icons:three-friends';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { OwnGroup } from '#shared/table/groups.ts';
import { NewGroupForm } from '../groups/new-group.tsx';
import { Link } from '../link.tsx';
import { homeWords } from './words.ts';

export function YourGroups({ groups }: { groups: readonly OwnGroup[] }): JSX.Element | null {
  if (groups.length === 0) return null;
  return (
    <section class="yours" aria-label={homeWords.yourGroups}>
      <h2>{homeWords.yourGroups}</h2>
      <ul>
        {groups.map(({ invitation, name, here }) => (
          <li key={invitation} class="panel row table-row">
            <Link to={`g/${invitation}`} class="row grow">
              <Icon outline={friends} />
              <span class="lines grow">
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                {here > 0 && <small class="good-text">{homeWords.hereNow(here)}</small>}
              </span>
              <span class="button inviting">{homeWords.openGroup}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GroupOffer(): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <section id="game-night" aria-label={homeWords.gameNight}>
      <h2>{homeWords.gameNight}</h2>
      <div class="panel stack">
        <p class="muted">{homeWords.groupPitch}</p>
        {naming ? (
          <NewGroupForm />
        ) : (
          <Button class="inviting" onClick={() => setNaming(true)}>
            {homeWords.startGroup}
          </Button>
        )}
      </div>
    </section>
  );
}
