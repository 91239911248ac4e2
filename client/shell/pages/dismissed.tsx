import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { clientVersion } from '#client/kit/client-version.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Dismissal } from '#shared/table/protocol.ts';
import { ApiError, messageOf } from '../connection/api.ts';
import { refusalWords } from '../connection/refusal-words.ts';
import { commonWords } from '../words.ts';
import { Unopened } from './invitation.tsx';
import { NewTable, Notice } from './notice.tsx';
import { dismissedWords, pageWords } from './words.ts';

const PAGES: Record<Dismissal | 'wrongToken' | 'seatReissued', { title: string; retry: string }> =
  dismissedWords;

interface DismissedProps {
  why: Dismissal | ApiError;
  game: string | undefined;
}

const RELOAD_MS = 3000;

/** After an upgrade a tab reloads by itself, but only once, in case a cache serves it the old page. */
function Outdated(): JSX.Element {
  useEffect(() => {
    // The tab's own history remembers, as every other tab must reload too.
    if (history.state === clientVersion()) return undefined;
    const timer = setTimeout(() => {
      if (history.state === null) history.replaceState(clientVersion(), '');
      location.reload();
    }, RELOAD_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Notice title={refusalWords.oldClient}>
      <Button class="primary" onClick={() => location.reload()}>
        {pageWords.reload}
      </Button>
    </Notice>
  );
}

/** Why this tab is no longer at the table. It does not try again by itself. */
export function Dismissed({ why, game }: DismissedProps): JSX.Element {
  const cause = why instanceof ApiError ? why.code : why;
  if (cause === 'oldClient') return <Outdated />;
  if (why instanceof ApiError && why.status === 404) return <Unopened error={why} />;
  const { title, retry } = Object.entries(PAGES).find(([name]) => name === cause)?.[1] ?? {
    title: messageOf(why),
    retry: commonWords.tryAgain,
  };
  return (
    <Notice title={title}>
      {cause === 'seatReissued' && <p role="alert">{refusalWords.seatReissued}</p>}
      <Button class="primary" onClick={() => location.reload()}>
        {retry}
      </Button>
      {cause !== 'openedElsewhere' && <NewTable game={game} />}
    </Notice>
  );
}
