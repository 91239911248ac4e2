import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { sentences } from '#client/wording/grammar.ts';
import { words } from '#client/wording/virus.ts';
import { count, distinct } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { debtOf } from '#shared/virus/breeding.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { ICONS } from '../art/icons.ts';
import { answer, chosenPlacing, type Placing, placingOf } from '../gestures/deciding.ts';
import { type Model, useModel } from '../model.ts';
import { Owed } from '../panels/ledger.tsx';
import { CreaturePicture } from '../panels/pictures.tsx';
import { statsOf } from '../wording/combat.ts';
import { Accept } from './accept.tsx';

type Placement = Prompt<
  'exitBoss' | 'exitLeader' | 'openingMinion' | 'trapMinion' | 'broodMinion' | 'breed'
>;

function whyOwed(model: Model, { about: { debtor, colours }, seat }: Prompt<'breed'>): string {
  const ofAnyColour = count(colours, (colour) => colour === 'multi');
  // VV-2: no multicolour room of the debtor's accounts for them.
  if (ofAnyColour > 0 && !debtOf(model.board.value, debtor).colours.includes('multi'))
    return words.placement.extraHelp;
  return sentences([
    debtor === seat
      ? words.placement.ownBreedHelp
      : words.placement.breedHelp(model.nameOf(debtor)),
    ofAnyColour > 0 && words.placement.anyColour(ofAnyColour),
  ]);
}

function wordsFor(model: Model, prompt: Placement): [title: string, reason: string] {
  const asBoss = model.bossPlayer.value !== undefined;
  switch (prompt.kind) {
    case 'exitBoss':
      return [words.placement.exitBoss, words.placement.exitBossHelp];
    case 'exitLeader':
      return [words.placement.exitLeader, words.placement.exitLeaderHelp];
    case 'broodMinion':
      return [words.placement.brood, words.placement.broodHelp];
    case 'openingMinion':
      return [words.placement.opening(prompt.about.left), words.placement.openingHelp(asBoss)];
    case 'trapMinion':
      return [words.placement.trap(prompt.about.left), words.placement.trapHelp(asBoss)];
    case 'breed':
      return [words.placement.breed(prompt.about.colours.length, asBoss), whyOwed(model, prompt)];
  }
}

function describe(board: Board, placing: Placing, asBoss: boolean): string {
  if (placing === 'move') return words.placement.moveHelp;
  const sample = { id: '', figure: placing, cell: '', lying: false, boss: false };
  if (asBoss) return words.placement.asBoss(sample);
  return words.creatures.summary(sample, statsOf(board, sample));
}

/** V-10, V-56, V-57, V-65: pick the figure here, then the room on the map. */
export function PlacementPrompt({ prompt }: { prompt: Placement }): JSX.Element {
  const model = useModel();
  const [title, reason] = wordsFor(model, prompt);
  const options: readonly { cell: string }[] = prompt.options;
  const chosen = chosenPlacing(model, prompt);
  const suggested = options[prompt.suggested];
  const pick = (placing: Placing): void => {
    model.placing.value = placing;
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
              <Icon outline={ICONS.move} label={words.placement.move} />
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
          whyNot={sameRoom < 0 ? words.placement.tapARoom : undefined}
          onClick={() => answer(model, prompt, sameRoom)}
        >
          {words.placement.sameRoom}
        </Button>
      )}
    </>
  );
}
