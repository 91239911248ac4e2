import { defineClient } from '#client/shell/game-client.ts';
import { AFTER_THE_VIRUS_REFUSALS } from '#shared/games/after-the-virus/refusals.ts';
import { afterTheVirusReplay } from './ending/replay.tsx';
import type { AfterTheVirusTypes } from './model.ts';
import { OptionsForm } from './options/options-form.tsx';
import { AfterTheVirusScreen } from './screen/screen.tsx';

export const afterTheVirusClient = defineClient<AfterTheVirusTypes>({
  Screen: AfterTheVirusScreen,
  OptionsForm,
  refusals: AFTER_THE_VIRUS_REFUSALS,
  replay: afterTheVirusReplay,
});
