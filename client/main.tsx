import { render } from 'preact';
import { App } from './app/app.tsx';
import type { Catalogue } from './app/game-client.ts';

import { virusCover } from './games/virus/cover.ts';

const catalogue: Catalogue = {
  featured: 'virus',
  games: { virus: virusCover },
  manual: async () => (await import('../docs/rules.md')).default,
};

render(<App catalogue={catalogue} />, document.body);
