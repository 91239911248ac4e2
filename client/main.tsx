import { render } from 'preact';
import { afterTheVirusManifest } from './games/after-the-virus/manifest.ts';
import { necroVirusManifest } from './games/necro-virus/manifest.ts';
import { virusManifest } from './games/virus/manifest.ts';
import { zombiePlagueManifest } from './games/zombie-plague/manifest.ts';
import { absorbSecondTaps } from './kit/controls/second-taps.ts';
import { followTranslation } from './kit/translation.ts';
import { App } from './shell/app.tsx';
import { renewSubscription } from './shell/player/notifications.ts';

followTranslation();
absorbSecondTaps();
renewSubscription();
render(
  <App
    catalogue={[virusManifest, zombiePlagueManifest, afterTheVirusManifest, necroVirusManifest]}
  />,
  document.body,
);
