import type { JSX } from 'preact';
import { Toasts } from '#client/kit/controls/toasts.tsx';
import { Tooltips } from '#client/kit/controls/tooltips.tsx';
import { readCode } from '#shared/table/codes.ts';
import { CatalogueContext } from './catalogue.tsx';
import { messageOf } from './connection/api.ts';
import { useLoaded } from './connection/use-loaded.ts';
import type { Catalogue } from './game-client.ts';
import { Home } from './home/home.tsx';
import { AgainPage } from './pages/again.tsx';
import { ManualPage } from './pages/manual.tsx';
import { Loading, Notice } from './pages/notice.tsx';
import { SeatCodePage } from './pages/seat-code.tsx';
import { pageWords } from './pages/words.ts';
import { replayWords } from './replay/words.ts';
import { path } from './router.ts';

const TABLE_MODES = ['', 'watch', 'replay', 'broadcast', 'again'];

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

function TableRoute({ typed, mode }: { typed: string; mode?: string }): JSX.Element {
  const { value, error } = useLoaded(() => loadTablePage(readCode(typed)?.code ?? 'none', mode), 0);
  if (error) return <Notice title={pageWords.tableNotLoaded}>{messageOf(error)}</Notice>;
  return value ?? <Loading />;
}

function ReplayFileRoute(): JSX.Element {
  const { value: loaded, error } = useLoaded(() => import('./replay/pages.tsx'), 0);
  if (error) return <Notice title={replayWords.notOpened}>{messageOf(error)}</Notice>;
  return loaded ? <loaded.ReplayFilePage /> : <Loading />;
}

/** A link may have been cut off in the middle of an escape. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return '';
  }
}

function Page(): JSX.Element {
  const [section, id, ...rest] = path.value.split('/');
  if (section === 'rules') return <ManualPage game={id} />;
  if (section === 'replay') return <ReplayFileRoute />;
  if (section === 'seat') return <SeatCodePage />;
  if (section === 'broadcast') return <TableRoute typed={String(history.state)} mode={section} />;
  if (section !== 't' || !id) return <Home />;
  const mode = rest.join('/');
  if (!TABLE_MODES.includes(mode)) return <TableRoute key={path.value} typed="" />;
  return <TableRoute key={path.value} typed={decoded(id)} mode={mode} />;
}

export function App({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return (
    <CatalogueContext.Provider value={catalogue}>
      <Page />
      <Toasts />
      <Tooltips />
    </CatalogueContext.Provider>
  );
}
