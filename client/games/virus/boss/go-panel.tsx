import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { freeSteps } from '#shared/virus/variants/boss-players.ts';
import { ICONS } from '../art/icons.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { UseButtons } from './card-panel.tsx';
import { whyNotDrive } from './choices.ts';

/** VV-9, VV-11 */
export function GoPanel({ prompt }: { prompt: Prompt<'bossGo'> }): JSX.Element | null {
  const model = useModel();
  const [player, boss] = [model.bossPlayer.value, model.boss.value];
  if (!player?.go) return null;
  const driving = model.intent.value.kind === 'drive';
  const toggleDriving = (): void => {
    model.intent.value = { kind: driving ? 'none' : 'drive' };
  };
  return (
    <>
      <h1>{words.bossGo.title(player.go)}</h1>
      <p class="go-help" aria-live="polite">
        {driving
          ? words.bossGo.driveHelp
          : words.bossGo.help(player.go, Boolean(boss), freeSteps(model.board.value, player))}
      </p>
      <div class="go-commands">
        <UseButtons card={0} />
        <Button
          keys="D"
          hint={words.bossGo.driveHint}
          pressed={driving}
          whyNot={whyNotDrive(model)}
          onClick={toggleDriving}
        >
          <Icon outline={ICONS.move} /> {words.bossGo.drive}
        </Button>
        <Button keys="U" hint={words.bossGo.uncrownHint} {...model.offer({ type: 'uncrown' })}>
          <Icon outline={ICONS.deck} /> {words.bossGo.uncrown}
        </Button>
      </div>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {words.bossGo.end}
      </Button>
    </>
  );
}
