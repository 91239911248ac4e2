import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { words } from '#client/wording/zombie-plague.ts';
import { stageOf } from '#shared/zombie-plague/commands.ts';
import { type Model, useModel } from '../model.ts';
import { momentOf } from '../prediction.ts';
import { Advice, Waiting } from './advice.tsx';
import { EndingPanel } from './ending.tsx';
import { HandPanel, TradePanel } from './hands.tsx';
import { Ordering } from './ordering.tsx';
import { PlanPanel } from './plan.tsx';
import { PromptPanel } from './prompt.tsx';

/** The one thing that most needs the player now, and its kind. */
function contentOf(model: Model): [string, JSX.Element] {
  const [board, prompt] = [model.board.value, model.prompt.value];
  const [drawer, plan] = [model.drawer.value, model.plan.value];
  const human = board.humans[drawer?.human ?? ''];
  if (board.ending) return ['ending', <EndingPanel key="panel" />];
  if (prompt) return ['prompt', <PromptPanel key="panel" prompt={prompt} />];
  if (board.phase === 'ordering') return ['ordering', <Ordering key="panel" />];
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
  const key = `${kind} ${stageOf(model.board.value)}`;
  const panel = useRef<HTMLElement>(null);
  const [heading, setHeading] = useState('');
  const ownMoment = model.isMoving.value && momentOf(model.board.value);
  // A screen reader is told what has come up, and of changes within it only in one's own turn.
  useEffect(() => {
    const parts = panel.current?.querySelectorAll('h1, h1 + p') ?? [];
    setHeading([...parts].map(({ textContent }) => textContent).join('. '));
  }, [key, model.plan.value, ownMoment]);
  return (
    <>
      <section
        key={key}
        ref={panel}
        class={`panel dock dock-${kind}`}
        aria-label={words.screen.dock}
      >
        {content}
      </section>
      <p class="spoken" role="status">
        {heading && words.screen.now(heading)}
      </p>
    </>
  );
}
