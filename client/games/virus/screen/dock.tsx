import type { ComponentChildren, JSX } from 'preact';
import { DockPanel } from '#client/kit/screen/dock.tsx';
import { offeredRound } from '#shared/games/virus/combat/attack-legality.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { Advice } from '../advice/advice.tsx';
import { RolePanel, roleReadingOf } from '../clues/role-panel.tsx';
import { FightPanel } from '../combat/fight-panel.tsx';
import { RoundPanel } from '../combat/round-panel.tsx';
import { selectionOf } from '../controls/selection.ts';
import { hasToolPanel, ToolPanel } from '../controls/tool-panel.tsx';
import { EndingPanel } from '../ending/ending.tsx';
import { unmaskingOf } from '../ending/unmasking.ts';
import { UnmaskingPanel } from '../ending/unmasking-panel.tsx';
import { type Model, useModel } from '../model.ts';
import { PromptPanel } from '../prompts/prompt-panel.tsx';
import { showsThrowsOnMap, WatchedThrow, watchedThrowOf } from '../throw/watched-throw.tsx';
import { briefOf } from '../turn/brief.ts';
import { RecapPanel, recapOf } from '../turn/recap-panel.tsx';
import { TurnBrief } from '../turn/turn-brief.tsx';
import { Waiting } from '../turn/waiting.tsx';
import { CardPanel } from '../variants/boss/card-panel.tsx';
import { screenWords } from './words.ts';

/** The one thing that most needs the player now, with a key that changes when it does. */
function contentOf(model: Model): [string, ComponentChildren] {
  const [board, hero] = [model.board.value, model.hero.value];
  const [prompt, round, intent] = [
    model.prompt.value,
    model.round.value,
    selectionOf(model).intent.value,
  ];
  if (unmaskingOf(model).isUnderWay.value) return ['unmasking', <UnmaskingPanel key="panel" />];
  if (board.ending) return ['ending', <EndingPanel key="panel" ending={board.ending} />];
  if (roleReadingOf(model).isDue.value) return ['role', <RolePanel key="panel" />];
  if (hero && hasToolPanel(intent)) return [intent.kind, <ToolPanel key="panel" hero={hero} />];
  const card = intent.kind === 'bossCard' && model.view.value?.hand?.[intent.card];
  if (card) return [intent.kind, <CardPanel key="panel" intent={intent} card={card} />];
  if (hero && recapOf(model).isShown.value)
    return ['recap', <RecapPanel key="panel" hero={hero} />];
  if (prompt) return [`prompt ${prompt.id}`, <PromptPanel key="panel" prompt={prompt} />];
  if (hero && round)
    return [`round ${round.id}`, <RoundPanel key="panel" hero={hero} round={round} />];
  const watched = !showsThrowsOnMap(model) && watchedThrowOf(model).latest.value;
  if (watched) return [`round ${watched.round}`, <WatchedThrow key="panel" report={watched} />];
  if (hero?.status !== 'inside' || (board.phase !== 'realTime' && board.phase !== 'countdown')) {
    return ['waiting', <Waiting key="panel" />];
  }
  if (!hasClock(board) && !hero.done && briefOf(model).readTurn.value < board.turn)
    return ['brief', <TurnBrief key="panel" hero={hero} />];
  const fighting =
    isInCombat(board, hero) || offeredRound(board, hero) || groupIn(board, hero.cell).length > 0;
  if (fighting) return ['fight', <FightPanel key="panel" hero={hero} />];
  if (model.feed.viewMode === 'replay') return ['waiting', <Waiting key="panel" />];
  return ['advice', <Advice key="panel" hero={hero} />];
}

export function Dock(): JSX.Element {
  const [key, content] = contentOf(useModel());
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
