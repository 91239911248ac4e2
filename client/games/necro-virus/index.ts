import { defineClient } from '#client/shell/game-client.ts';
import { whyCannotStart } from '#shared/games/necro-virus/options.ts';
import { NECRO_VIRUS_REFUSALS } from '#shared/games/necro-virus/refusals.ts';
import { necroVirusReplay } from './ending/ending.tsx';
import type { NecroVirusTypes } from './model.ts';
import { OptionsForm } from './options/options-form.tsx';
import { NecroVirusScreen } from './screen/screen.tsx';

export const necroVirusClient = defineClient<NecroVirusTypes>({
  Screen: NecroVirusScreen,
  OptionsForm,
  whyCannotStart,
  refusals: NECRO_VIRUS_REFUSALS,
  replay: necroVirusReplay,
});
