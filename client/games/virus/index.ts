import type { GameClient } from '#client/app/game-client.ts';
import { words } from '#client/wording/virus.ts';
import { judgeStart } from '#shared/virus/variants/mixes.ts';
import { OptionsForm } from './panels/options-form.tsx';
import { virusReplay } from './replay.tsx';
import { Screen } from './screen.tsx';

export const virusClient: GameClient = {
  Screen,
  OptionsForm,
  judgeStart,
  refusals: words.refusals,
  replay: virusReplay,
};
