import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { sentences } from '#client/kit/grammar.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { count, distinct } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { CreaturePicture } from '../art/pictures.tsx';
import { statsOf } from '../combat/descriptions.ts';
import { selectionOf } from '../controls/selection.ts';
import { type Model, useModel } from '../model.ts';
import { Accept } from '../prompts/accept.tsx';
import { answer, chosenPlacing, type Placing, placingOf } from '../prompts/targets.ts';
import { placementWords } from '../prompts/words.ts';
import { Owed } from './ledger.tsx';
import { creatureWords } from './words.ts';

type Placement = Prompt<
  'exitBoss' | 'exitLeader' | 'openingMinion' | 'trapMinion' | 'broodMinion' | 'breed'
>;

function whyOwed(
  model: Model,
  { about: { debtor, colours, extra }, seat }: Prompt<'breed'>,
): string {
  const ofAnyColour = count(colours, (colour) => colour === 'multi');
  if (extra) return placementWords.extraHelp;
  return sentences([
    debtor === seat ? placementWords.ownBreedHelp : placementWords.breedHelp(model.nameOf(debtor)),
    ofAnyColour > 0 && placementWords.anyColour(ofAnyColour),
  ]);
}

function wordsFor(model: Model, prompt: Placement): [title: string, reason: string] {
  const asBoss = model.bossPlayer.value !== undefined;
  switch (prompt.kind) {
    case 'exitBoss':
      return [placementWords.exitBoss, placementWords.exitBossHelp];
    case 'exitLeader':
      return [placementWords.exitLeader, placementWords.exitLeaderHelp];
    case 'broodMinion':
      return [placementWords.brood, placementWords.broodHelp];
    case 'openingMinion':
      return [placementWords.opening(prompt.about.left), placementWords.openingHelp(asBoss)];
    case 'trapMinion':
      return prompt.about.byEvent
        ? [placementWords.ambush(prompt.about.left), placementWords.ambushHelp]
        : [placementWords.trap(prompt.about.left), placementWords.trapHelp(asBoss)];
    case 'breed':
      return [placementWords.breed(prompt.about.colours.length, asBoss), whyOwed(model, prompt)];
  }
}

function describe(board: Board, placing: Placing, asBoss: boolean): string {
  if (placing === 'move') return placementWords.moveHelp;
  const sample = { id: '', figure: placing, cell: '', lying: false, boss: false };
  if (asBoss) return placementWords.asBoss(sample);
  return creatureWords.summary(sample, statsOf(board, sample));
}

/** V-10, V-56, V-57, V-65: pick the figure here, then the room on the map. */
export function PlacementPrompt({ prompt }: { prompt: Placement }): JSX.Element {
  const model = useModel();
  const [title, reason] = wordsFor(model, prompt);
  const options: readonly { cell: string }[] = prompt.options;
  const chosen = chosenPlacing(model, prompt);
  const suggested = options[prompt.suggested];
  const pick = (placing: Placing): void => {
    selectionOf(model).placing.value = placing;
  };
  // With another figure picked, "accept" must not place the one that was suggested.
  const sameRoom = options.findIndex(
    (one) => one.cell === suggested?.cell && placingOf(one) === chosen,
  );
  return (
    <>
      <h1>{title}</h1>
      <p>{reason}</p>
      {prompt.kind === 'breed' && <Owed colours={prompt.about.colours} />}
      <div class="row even">
        {distinct(options.map(placingOf)).map((placing) => (
          <Button key={placing} pressed={placing === chosen} onClick={() => pick(placing)}>
            {placing === 'move' ? (
              <Icon outline={ICONS.move} label={placementWords.move} />
            ) : (
              <CreaturePicture creature={{ figure: placing, boss: false }} />
            )}
          </Button>
        ))}
      </div>
      <small>{describe(model.board.value, chosen, prompt.kind === 'exitBoss')}</small>
      {chosen === placingOf(suggested) ? (
        <Accept prompt={prompt} />
      ) : (
        <Button
          class="primary"
          keys="Enter"
          whyNot={sameRoom < 0 ? placementWords.tapARoom : undefined}
          onClick={() => answer(model, prompt, sameRoom)}
        >
          {placementWords.sameRoom}
        </Button>
      )}
    </>
  );
}
