import { render } from 'preact';
import { App } from './app/app.tsx';
import { virusCover } from './games/virus/cover.ts';
import { zombiePlagueCover } from './games/zombie-plague/cover.ts';

render(<App catalogue={[virusCover, zombiePlagueCover]} />, document.body);
