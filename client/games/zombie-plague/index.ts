import type { GameClient } from '#client/app/game-client.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { OptionsForm } from './panels/options-form.tsx';
import { zombiePlagueReplay } from './replay.tsx';
import { Screen } from './screen.tsx';

export const zombiePlagueClient: GameClient = {
  Screen,
  OptionsForm,
  refusals: words.refusals,
  replay: zombiePlagueReplay,
};
