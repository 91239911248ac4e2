import type { JSX } from 'preact';
import { Toasts } from '#client/kit/controls/toasts.tsx';
import { Tooltips } from '#client/kit/controls/tooltips.tsx';
import { readCode } from '#shared/table/codes.ts';
import { pageAt } from '#shared/table/pages.ts';
import { CatalogueContext } from './catalogue.tsx';
import { messageOf } from './connection/api.ts';
import { useLoaded } from './connection/use-loaded.ts';
import type { Catalogue } from './game-client.ts';
import { Home } from './home/home.tsx';
import { AgainPage } from './pages/again.tsx';
import { CampaignPage } from './pages/campaign.tsx';
import { ManualPage } from './pages/manual.tsx';
import { Loading, Notice } from './pages/notice.tsx';
import { SeatCodePage } from './pages/seat-code.tsx';
import { pageWords } from './pages/words.ts';
import { PasswordDialog } from './player/password.tsx';

import { path } from './router.ts';

/** Most of these bring the Colyseus client or Immer with them, which the front page can do without. */
async function loadTablePage(id: string, mode: string | undefined): Promise<JSX.Element> {
  if (mode === 'again') return <AgainPage id={id} />;
  if (mode === 'replay') {
    const { ReplayPage } = await import('./replay/pages.tsx');
    return <ReplayPage id={id} />;
  }
  const { BroadcastPage, PlayPage, WatchPage } = await import('./pages/table.tsx');
  if (mode === 'broadcast') return <BroadcastPage id={id} />;
  return mode === 'watch' ? <WatchPage id={id} /> : <PlayPage id={id} />;
}

function TableRoute({ code, mode }: { code?: string; mode?: string }): JSX.Element {
  const { value, error } = useLoaded(() => loadTablePage(code ?? 'none', mode), 0);
  if (error) return <Notice title={pageWords.tableNotLoaded}>{messageOf(error)}</Notice>;
  return value ?? <Loading />;
}

/** For a page whose code the front page does without. */
function Later({ load }: { load(): Promise<JSX.Element> }): JSX.Element {
  const { value, error } = useLoaded(load, path.value);
  if (error) return <Notice title={pageWords.notLoaded}>{messageOf(error)}</Notice>;
  return value ?? <Loading />;
}

async function loadDailyPage(game: string, entry: string): Promise<JSX.Element> {
  if (!entry) return import('./daily/page.tsx').then(({ DailyPage }) => <DailyPage game={game} />);
  const { DailyReplayPage } = await import('./replay/pages.tsx');
  return <DailyReplayPage game={game} entry={entry} />;
}

function Page(): JSX.Element {
  const page = pageAt(path.value);
  switch (page?.section) {
    case 't':
      return <TableRoute key={path.value} code={page.code} mode={page.mode} />;
    case 'broadcast':
      return <TableRoute code={readCode(String(history.state))?.code} mode="broadcast" />;
    case 'rules':
      return <ManualPage game={page.game} />;
    case 'campaign':
      return <CampaignPage game={page.game} />;
    case 'replay':
      return (
        <Later load={() => import('./replay/pages.tsx').then((one) => <one.ReplayFilePage />)} />
      );
    case 'g':
      return (
        <Later
          load={() =>
            import('./groups/page.tsx').then((one) => <one.GroupPage code={page.code ?? 'none'} />)
          }
        />
      );
    case 'daily':
      return <Later load={() => loadDailyPage(page.game, page.entry)} />;
    case 'history':
      return <Later load={() => import('./history/page.tsx').then((one) => <one.HistoryPage />)} />;
    case 'player':
      return (
        <Later load={() => import('./history/bring-page.tsx').then((one) => <one.BringPage />)} />
      );
    case 'seat':
      return <SeatCodePage />;
    default:
      return <Home />;
  }
}

export function App({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return (
    <CatalogueContext.Provider value={catalogue}>
      <Page />
      <PasswordDialog />
      <Toasts />
      <Tooltips />
    </CatalogueContext.Provider>
  );
}
