import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Stage } from '#client/stage/stage.ts';
import { useStage } from '#client/stage/use-stage.ts';
import { words } from '#client/wording/virus.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import { offeredRound } from '#shared/virus/legality/attacks.ts';
import { groupIn } from '#shared/virus/occupants.ts';
import { CardPanel } from '../boss/card-panel.tsx';
import { FightPanel } from '../combat/fight-panel.tsx';
import { Onlooking, watchedRound } from '../combat/onlooking.tsx';
import { RoundPanel } from '../combat/round-panel.tsx';
import { type Model, useModel } from '../model.ts';
import { PromptPanel } from '../prompts/prompt-panel.tsx';
import { Advice } from './advice.tsx';
import { EndingPanel } from './ending.tsx';
import { Waiting } from './idle.tsx';
import { hasToolPanel, ToolPanel } from './tools.tsx';
import { TurnBrief } from './turn-brief.tsx';

/** The one thing that most needs the player now, with a key that changes when it does. */
function contentOf(model: Model, throwStage: Stage | undefined): [string, ComponentChildren] {
  const [board, hero] = [model.board.value, model.hero.value];
  const [prompt, round, intent] = [model.prompt.value, model.round.value, model.intent.value];
  if (board.ending) return ['ending', <EndingPanel key="panel" ending={board.ending} />];
  if (hero && hasToolPanel(intent)) return [intent.kind, <ToolPanel key="panel" hero={hero} />];
  const card = intent.kind === 'bossCard' && model.view.value?.hand?.[intent.card];
  if (card) return [intent.kind, <CardPanel key="panel" intent={intent} card={card} />];
  if (prompt) return [`prompt ${prompt.id}`, <PromptPanel key="panel" prompt={prompt} />];
  if (hero && round) {
    return [
      `round ${round.id}`,
      <RoundPanel key="panel" hero={hero} round={round} stage={throwStage} />,
    ];
  }
  const watched = hero?.status === 'inside' ? undefined : watchedRound(model);
  if (watched) {
    return [`round ${watched.round.id}`, <Onlooking key="panel" {...watched} stage={throwStage} />];
  }
  if (hero?.status !== 'inside' || (board.phase !== 'realTime' && board.phase !== 'countdown')) {
    return ['waiting', <Waiting key="panel" />];
  }
  if (!hasClock(board) && !hero.done && model.briefedTurn.value < board.turn)
    return ['brief', <TurnBrief key="panel" />];
  const fighting =
    isInCombat(board, hero) || offeredRound(board, hero) || groupIn(board, hero.cell).length > 0;
  if (fighting) return ['fight', <FightPanel key="panel" hero={hero} />];
  return ['advice', <Advice key="panel" hero={hero} />];
}

export function Dock(): JSX.Element {
  // Starting a renderer takes too long to do at each throw, so the throw board's is kept ready.
  const throwStage = useStage();
  const [key, content] = contentOf(useModel(), throwStage);
  const panel = useRef<HTMLElement>(null);
  const [heading, setHeading] = useState('');
  // A screen reader is told what has come up, and not every change within it.
  useEffect(() => setHeading(panel.current?.querySelector('h1, .sum')?.textContent ?? ''), [key]);
  return (
    <>
      <section
        key={key}
        ref={panel}
        class={`panel dock stack dock-${key.split(' ')[0]}`}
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
