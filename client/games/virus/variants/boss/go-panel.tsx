import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { freeSteps } from '#shared/games/virus/variants/boss-players.ts';
import { ICONS } from '../../art/icons.ts';
import { commandsOf } from '../../controls/commands.ts';
import { selectionOf } from '../../controls/selection.ts';
import { useModel } from '../../model.ts';
import { answer } from '../../prompts/targets.ts';
import { UseButtons } from './card-panel.tsx';
import { whyNotDrive } from './choices.ts';
import { bossTurnWords } from './words.ts';

/** VV-9, VV-11 */
export function GoPanel({ prompt }: { prompt: Prompt<'bossGo'> }): JSX.Element | null {
  const model = useModel();
  const [player, boss] = [model.bossPlayer.value, model.boss.value];
  if (!player?.go) return null;
  const driving = selectionOf(model).intent.value.kind === 'drive';
  const toggleDriving = (): void => {
    selectionOf(model).intent.value = { kind: driving ? 'none' : 'drive' };
  };
  return (
    <>
      <h1>{bossTurnWords.title(player.go)}</h1>
      <p class="go-help" aria-live="polite">
        {driving
          ? bossTurnWords.driveHelp
          : bossTurnWords.help(player.go, Boolean(boss), freeSteps(model.board.value, player))}
      </p>
      <div class="go-commands">
        <UseButtons card={0} />
        <Button
          keys="D"
          hint={bossTurnWords.driveHint}
          pressed={driving}
          whyNot={whyNotDrive(model)}
          onClick={toggleDriving}
        >
          <Icon outline={ICONS.move} /> {bossTurnWords.drive}
        </Button>
        <Button
          keys="U"
          hint={bossTurnWords.uncrownHint}
          {...commandsOf(model).offer({ type: 'uncrown' })}
        >
          <Icon outline={ICONS.deck} /> {bossTurnWords.uncrown}
        </Button>
      </div>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {bossTurnWords.end}
      </Button>
    </>
  );
}
