import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { BossCard } from '#shared/games/virus/board.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import { LEADERS } from '#shared/games/virus/vocabulary.ts';
import { BossFace } from '../../art/card-faces.tsx';
import { ICONS } from '../../art/icons.ts';
import { CreaturePicture } from '../../art/pictures.tsx';
import { statsOf } from '../../combat/descriptions.ts';
import { commandsOf } from '../../controls/commands.ts';
import type { CardIntent } from '../../controls/intent.ts';
import { selectionOf } from '../../controls/selection.ts';
import { toolWords } from '../../controls/tool-words.ts';
import { creatureWords } from '../../creatures/words.ts';
import { placeOf } from '../../map/descriptions.ts';
import { useModel } from '../../model.ts';
import { cardChoices, figureFor, whyNotPlay } from './choices.ts';
import { bossPlayerWords, bossTurnWords } from './words.ts';

const USES = [
  { use: 'crown', keys: 'B', icon: ICONS.lead, hint: bossTurnWords.crownHint },
  { use: 'mutate', keys: 'X', icon: ICONS.lab, hint: bossTurnWords.mutateHint },
] as const;

/** The two things that a card in the hand can be used for. */
export function UseButtons({ card }: { card: number }): JSX.Element {
  const model = useModel();
  const current = selectionOf(model).intent.value;
  return (
    <>
      {USES.map(({ use, icon, ...button }) => {
        const intent: CardIntent = { kind: 'bossCard', card, use };
        const whyNot = whyNotPlay(model, intent);
        const begin = (): void => {
          selectionOf(model).intent.value = intent;
        };
        const pressed = !whyNot && current.kind === 'bossCard' && current.use === use;
        return (
          <Button key={use} {...button} pressed={pressed} whyNot={whyNot} onClick={begin}>
            <Icon outline={icon} /> {bossTurnWords[use]}
          </Button>
        );
      })}
    </>
  );
}

function Mutation({ intent }: { intent: CardIntent }): JSX.Element | null {
  const model = useModel();
  const board = model.board.value;
  const chosen = figureFor(board, intent);
  if (!chosen) return null;
  return (
    <>
      <div class="row even">
        {inPool(board, LEADERS).map((figure) => {
          const leader = { id: '', figure, cell: '', lying: false, boss: false };
          const pick = (): void => {
            selectionOf(model).intent.value = { ...intent, figure };
          };
          const hint = creatureWords.summary(leader, statsOf(board, leader));
          return (
            <Button key={figure} hint={hint} pressed={figure === chosen} onClick={pick}>
              <CreaturePicture creature={leader} />
            </Button>
          );
        })}
      </div>
      <p class="costly-text">{bossTurnWords.mutateHelp(chosen)}</p>
    </>
  );
}

/** A card picked from the hand. It can be read at any time, and played in its holder's go. */
export function CardPanel({ intent, card }: { intent: CardIntent; card: BossCard }): JSX.Element {
  const model = useModel();
  const choices = cardChoices(model, intent);
  // Leaders are few and far apart, so all are listed. Minions are listed for one room.
  const listed = choices.filter(({ creature }) =>
    intent.cell ? creature.cell === intent.cell : intent.use === 'crown',
  );
  return (
    <>
      <h1>{bossPlayerWords.cardName(card)}</h1>
      <BossFace boss={{ id: '', figure: 'risen', cell: '', lying: false, boss: true, card }} />
      <div class="go-commands">
        <UseButtons card={intent.card} />
      </div>
      {choices.length > 0 &&
        (intent.use === 'crown' ? <p>{bossTurnWords.crownHelp}</p> : <Mutation intent={intent} />)}
      {listed.length > 0 && (
        <div class="card-targets">
          {listed.map(({ creature, command }) => (
            <Button
              key={creature.id}
              class={intent.use === 'crown' ? 'inviting' : 'costly'}
              {...commandsOf(model).offer(command)}
            >
              <CreaturePicture creature={creature} />
              <small>{bossTurnWords.whereIs(placeOf(model.board.value, creature.cell))}</small>
            </Button>
          ))}
        </div>
      )}
      <Button
        class="square closing"
        label={toolWords.cancel}
        onClick={() => selectionOf(model).cancel()}
      >
        ×
      </Button>
    </>
  );
}
