import { defineClient } from '#client/shell/game-client.ts';
import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/games/zombie-plague/refusals.ts';
import { zombiePlagueReplay } from './ending/replay.tsx';
import type { ZombiePlagueTypes } from './model.ts';
import { OptionsForm } from './options/options-form.tsx';
import { ZombiePlagueScreen } from './screen/screen.tsx';

export const zombiePlagueClient = defineClient<ZombiePlagueTypes>({
  Screen: ZombiePlagueScreen,
  OptionsForm,
  refusals: ZOMBIE_PLAGUE_REFUSALS,
  replay: zombiePlagueReplay,
});
