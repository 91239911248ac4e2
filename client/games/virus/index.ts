import type { GameClient } from '#client/app/game-client.ts';
import { learnRefusals } from '#client/app/refusals.ts';
import { words } from '#client/wording/virus.ts';
import { judgeStart } from '#shared/virus/variants/mixes.ts';
import { OptionsForm } from './panels/options-form.tsx';
import { virusReplay } from './replay.tsx';
import { Screen } from './screen.tsx';

learnRefusals(words.refusals);

export const virusClient: GameClient = {
  Screen,
  OptionsForm,
  judgeStart,
  replay: virusReplay,
};
