import type { ComponentChildren, JSX } from 'preact';
import { DockPanel } from '#client/kit/screen/dock.tsx';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import { useMapCanvas } from '#client/map/use-map-canvas.ts';
import { offeredRound } from '#shared/games/virus/combat/attack-legality.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { Advice } from '../advice/advice.tsx';
import { FightPanel } from '../combat/fight-panel.tsx';
import { RoundPanel } from '../combat/round-panel.tsx';
import { WatchedThrow, watchedRound } from '../combat/watched-throw.tsx';
import { selectionOf } from '../controls/selection.ts';
import { hasToolPanel, ToolPanel } from '../controls/tool-panel.tsx';
import { EndingPanel } from '../ending/ending.tsx';
import { type Model, useModel } from '../model.ts';
import { PromptPanel } from '../prompts/prompt-panel.tsx';
import { briefOf } from '../turn/brief.ts';
import { TurnBrief } from '../turn/turn-brief.tsx';
import { Waiting } from '../turn/waiting.tsx';
import { CardPanel } from '../variants/boss/card-panel.tsx';
import { screenWords } from './words.ts';

/** The one thing that most needs the player now, with a key that changes when it does. */
function contentOf(model: Model, throwCanvas: MapCanvas | undefined): [string, ComponentChildren] {
  const [board, hero] = [model.board.value, model.hero.value];
  const [prompt, round, intent] = [
    model.prompt.value,
    model.round.value,
    selectionOf(model).intent.value,
  ];
  if (board.ending) return ['ending', <EndingPanel key="panel" ending={board.ending} />];
  if (hero && hasToolPanel(intent)) return [intent.kind, <ToolPanel key="panel" hero={hero} />];
  const card = intent.kind === 'bossCard' && model.view.value?.hand?.[intent.card];
  if (card) return [intent.kind, <CardPanel key="panel" intent={intent} card={card} />];
  if (prompt) return [`prompt ${prompt.id}`, <PromptPanel key="panel" prompt={prompt} />];
  if (hero && round) {
    return [
      `round ${round.id}`,
      <RoundPanel key="panel" hero={hero} round={round} canvas={throwCanvas} />,
    ];
  }
  const watched = hero?.status === 'inside' ? undefined : watchedRound(model);
  if (watched) {
    return [
      `round ${watched.round.id}`,
      <WatchedThrow key="panel" {...watched} canvas={throwCanvas} />,
    ];
  }
  if (hero?.status !== 'inside' || (board.phase !== 'realTime' && board.phase !== 'countdown')) {
    return ['waiting', <Waiting key="panel" />];
  }
  if (!hasClock(board) && !hero.done && briefOf(model).readTurn.value < board.turn)
    return ['brief', <TurnBrief key="panel" />];
  const fighting =
    isInCombat(board, hero) || offeredRound(board, hero) || groupIn(board, hero.cell).length > 0;
  if (fighting) return ['fight', <FightPanel key="panel" hero={hero} />];
  if (model.feed.viewMode === 'replay') return ['waiting', <Waiting key="panel" />];
  return ['advice', <Advice key="panel" hero={hero} />];
}

export function Dock(): JSX.Element {
  // Starting a renderer takes too long to do at each throw, so the throw board's is kept ready.
  const throwCanvas = useMapCanvas();
  const [key, content] = contentOf(useModel(), throwCanvas);
  return (
    <DockPanel
      label={screenWords.dock}
      class={`stack dock-${key.split(' ')[0]}`}
      panelKey={key}
      headingOf={(panel) => panel.querySelector('h1, .sum')?.textContent}
    >
      {content}
    </DockPanel>
  );
}
