import { defineClient } from '#client/shell/game-client.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { whyCannotStart } from '#shared/games/virus/variants/mixes.ts';
import { virusReplay } from './ending/replay.tsx';
import type { VirusTypes } from './model.ts';
import { OptionsForm } from './options/options-form.tsx';
import { VirusScreen } from './screen/screen.tsx';

export const virusClient = defineClient<VirusTypes>({
  Screen: VirusScreen,
  OptionsForm,
  whyCannotStart,
  refusals: VIRUS_REFUSALS,
  replay: virusReplay,
});
