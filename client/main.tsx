import { render } from 'preact';
import { App } from './app/app.tsx';
import type { Catalogue } from './app/game-client.ts';

const catalogue: Catalogue = {
  featured: 'virus',
  games: { virus: async () => (await import('./games/virus/index.ts')).virusClient },
  manual: async () => (await import('../docs/rules.md')).default,
};

render(<App catalogue={catalogue} />, document.body);
