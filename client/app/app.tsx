import type { JSX } from 'preact';
import { messageOf } from './api.ts';
import type { Catalogue } from './game-client.ts';
import { Home } from './pages/home.tsx';
import { Manual } from './pages/manual.tsx';
import { Loading, Notice } from './pages/notice.tsx';
import { path } from './router.ts';
import { Toasts } from './toasts.tsx';
import { useLoaded } from './use-loaded.ts';

interface TableRouteProps {
  catalogue: Catalogue;
  id: string;
  watching: boolean;
}

/** The table's page brings the Colyseus client with it, which the front page can do without. */
function TableRoute(props: TableRouteProps): JSX.Element {
  const { value, error } = useLoaded(() => import('./pages/table.tsx'), 'table');
  if (error) return <Notice title="The table did not load">{messageOf(error)}</Notice>;
  return value ? <value.TablePage {...props} /> : <Loading />;
}

function Page({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const [section, id, mode] = path.value.split('/');
  if (section === 'rules') return <Manual catalogue={catalogue} />;
  if (section !== 't' || !id) return <Home catalogue={catalogue} />;
  return <TableRoute key={path.value} catalogue={catalogue} id={id} watching={mode === 'watch'} />;
}

export function App({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return (
    <>
      <Page catalogue={catalogue} />
      <Toasts />
    </>
  );
}
