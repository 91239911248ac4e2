import type { JSX } from 'preact';
import { DockPanel } from '#client/kit/screen/dock.tsx';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import { Advice, Waiting } from '../advice/advice-panel.tsx';
import { HandPanel } from '../cards/hand-panel.tsx';
import { TradePanel } from '../cards/trade-panel.tsx';
import { momentOf } from '../controls/moment.ts';
import { selectionOf } from '../controls/selection.ts';
import { EndingPanel } from '../ending/ending.tsx';
import { type Model, useModel } from '../model.ts';
import { PlanPanel } from '../plans/plan-panel.tsx';
import { EndTurnPanel } from '../turn/end-turn.tsx';
import { Ordering } from '../turn/ordering.tsx';
import { PromptPanel } from '../turn/prompt.tsx';
import { screenWords } from './words.ts';

/** The one thing that most needs the player now, and its kind. */
function contentOf(model: Model): [string, JSX.Element] {
  const [board, prompt] = [model.board.value, model.prompt.value];
  const [drawer, plan] = [selectionOf(model).drawer.value, selectionOf(model).plan.value];
  const human = drawer?.kind === 'endTurn' ? undefined : board.humans[drawer?.human ?? ''];
  if (board.ending) return ['ending', <EndingPanel key="panel" />];
  if (prompt) return ['prompt', <PromptPanel key="panel" prompt={prompt} />];
  if (board.phase === 'ordering') return ['ordering', <Ordering key="panel" />];
  if (drawer?.kind === 'endTurn') return ['end-turn', <EndTurnPanel key="panel" />];
  if (human && drawer?.kind === 'hand') return ['hand', <HandPanel key="panel" human={human} />];
  if (human) return ['trade', <TradePanel key={human.id} partner={human} />];
  if (plan) return ['plan', <PlanPanel key="panel" plan={plan} />];
  return model.isMoving.value
    ? ['advice', <Advice key="panel" />]
    : ['waiting', <Waiting key="panel" />];
}

export function Dock(): JSX.Element {
  const model = useModel();
  const [kind, content] = contentOf(model);
  // A screen reader is told of changes within a panel only in one's own turn.
  const ownMoment = model.isMoving.value && momentOf(model.board.value);
  return (
    <DockPanel
      label={screenWords.dock}
      class={`dock-${kind}`}
      panelKey={`${kind} ${stageOf(model.board.value)}`}
      retellOn={[selectionOf(model).plan.value, ownMoment]}
    >
      {content}
    </DockPanel>
  );
}
