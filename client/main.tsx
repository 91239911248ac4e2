import { render } from 'preact';
import { virusManifest } from './games/virus/manifest.ts';
import { zombiePlagueManifest } from './games/zombie-plague/manifest.ts';
import { App } from './shell/app.tsx';

render(<App catalogue={[virusManifest, zombiePlagueManifest]} />, document.body);
