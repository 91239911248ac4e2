import { Commands } from '#client/kit/commands/commands.ts';
import { perModel } from '#client/kit/model.ts';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import { whyIllegal } from '#shared/games/zombie-plague/legality.ts';
import { playheadOf } from '../effects/playhead.ts';
import { reportOf } from '../log/latest-report.ts';
import type { Model, ZombiePlagueTypes } from '../model.ts';
import type { Spot } from '../plans/plan.ts';
import { screenWords } from '../screen/words.ts';
import { Predictor } from './prediction.ts';
import { selectionOf } from './selection.ts';

export const commandsOf = perModel((model: Model) => {
  const predictor = new Predictor(model.prediction);
  const playhead = playheadOf(model);
  return new Commands<ZombiePlagueTypes, Spot>(model.feed, {
    seat: () => model.player.value,
    watching: screenWords.watching,
    whyIllegal: (seat, command) => whyIllegal(model.board.value, seat, command),
    stage: () => stageOf(model.board.peek()),
    cancelChoices: () => selectionOf(model).cancel(),
    beforeSending(commands) {
      if (commands.every(({ type }) => type === 'call')) return;
      const selection = selectionOf(model);
      if (commands.some(({ type }) => type !== 'endTurn'))
        selection.setUnfinished(model.board.peek().acting ?? '', undefined);
      selection.cancel();
      playhead.skip();
      reportOf(model).putAway();
    },
    predict(command, answered) {
      if (command.type === 'call') return false;
      const moved = predictor.show(
        answered,
        model.board.peek(),
        model.player.peek() ?? -1,
        command,
      );
      if (moved) playhead.show([moved]);
      return !model.prediction.isBehind.peek();
    },
    onRefused() {
      playhead.skip();
      return undefined;
    },
  });
});
