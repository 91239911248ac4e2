import type { JSX } from 'preact';
import { DockPanel } from '#client/kit/screen/dock.tsx';
import { EndingPanel } from '../ending/ending.tsx';
import { type Model, useModel } from '../model.ts';
import { CardPanel } from '../moves/card-panel.tsx';
import { selectionOf } from '../moves/selection.ts';
import { ChoicePanel } from '../turn/choice-panel.tsx';
import { TurnPanel } from '../turn/turn-panel.tsx';
import { screenWords } from './words.ts';

/** The one thing that most needs the player now, and its kind. */
function contentOf(model: Model): [string, JSX.Element] {
  const [picked, needs, choice] = [
    selectionOf(model).picked.value,
    model.needs.value,
    model.choice.value,
  ];
  if (picked) return [choice ? 'choice' : 'card', <CardPanel key={picked.card} picked={picked} />];
  if (model.board.value.ending) return ['ending', <EndingPanel key="panel" />];
  if (needs && choice) return ['choice', <ChoicePanel key="panel" needs={needs} choice={choice} />];
  return ['turn', <TurnPanel key="panel" />];
}

export function Dock(): JSX.Element {
  const model = useModel();
  const [[kind, content], { turn, players }] = [contentOf(model), model.board.value];
  const picked = selectionOf(model).picked.value;
  return (
    <DockPanel
      label={screenWords.dock}
      class={`dock-${kind}`}
      panelKey={[kind, turn, picked?.card, players[model.player.value ?? -1]?.moves].join()}
    >
      {content}
    </DockPanel>
  );
}
