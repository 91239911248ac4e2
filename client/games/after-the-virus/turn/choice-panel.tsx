import type { JSX } from 'preact';
import type { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import type { Choice } from '#shared/games/after-the-virus/turn/choices.ts';
import { useModel } from '../model.ts';
import { MoveButtons } from '../moves/move-button.tsx';
import { selectionOf } from '../moves/selection.ts';
import { turnWords } from './words.ts';

/** The one that a bot would give is first. */
function answersTo(needs: Needs, choice: Choice): Command[] {
  if (choice.kind !== 'reward')
    return [...choice.cards]
      .sort((one, other) => needs.worth(one) - needs.worth(other))
      .map((card) => ({ type: 'destroy', targets: [card] }));
  const rewards: Command[] = [
    { type: 'reward', take: 'saved' },
    { type: 'reward', take: 'card' },
  ];
  return needs.lacks('saved') > 0 ? rewards : rewards.reverse();
}

/** A reaction is asked by its card's own panel. */
export function ChoicePanel({ needs, choice }: { needs: Needs; choice: Choice }): JSX.Element {
  const { offers } = selectionOf(useModel());
  const isShortfall = choice.kind === 'shortfall';
  const [heading, line] =
    choice.kind === 'reward'
      ? turnWords.reward(needs.player.rewards)
      : turnWords[isShortfall ? 'shortfall' : 'overLimit'];
  return (
    <>
      <div class="situation">
        <h1>{heading}</h1>
        <p>{line}</p>
      </div>
      <MoveButtons
        moves={isShortfall ? offers.value.map(({ move }) => move) : answersTo(needs, choice)}
      />
    </>
  );
}
