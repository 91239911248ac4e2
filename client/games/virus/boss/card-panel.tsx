import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { BossCard } from '#shared/virus/board.ts';
import { inPool } from '#shared/virus/breeding.ts';
import { LEADERS } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import type { CardIntent } from '../intent.ts';
import { useModel } from '../model.ts';
import { BossFace } from '../panels/faces.tsx';
import { CreaturePicture } from '../panels/pictures.tsx';
import { statsOf } from '../wording/combat.ts';
import { placeOf } from '../wording/places.ts';
import { cardChoices, figureFor, whyNotPlay } from './choices.ts';

const USES = [
  { use: 'crown', keys: 'B', icon: ICONS.lead, hint: words.bossGo.crownHint },
  { use: 'mutate', keys: 'X', icon: ICONS.lab, hint: words.bossGo.mutateHint },
] as const;

/** The two things that a card in the hand can be used for. */
export function UseButtons({ card }: { card: number }): JSX.Element {
  const model = useModel();
  const current = model.intent.value;
  return (
    <>
      {USES.map(({ use, icon, ...button }) => {
        const intent: CardIntent = { kind: 'bossCard', card, use };
        const whyNot = whyNotPlay(model, intent);
        const begin = (): void => {
          model.intent.value = intent;
        };
        const pressed = !whyNot && current.kind === 'bossCard' && current.use === use;
        return (
          <Button key={use} {...button} pressed={pressed} whyNot={whyNot} onClick={begin}>
            <Icon outline={icon} /> {words.bossGo[use]}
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
            model.intent.value = { ...intent, figure };
          };
          const hint = words.creatures.summary(leader, statsOf(board, leader));
          return (
            <Button key={figure} hint={hint} pressed={figure === chosen} onClick={pick}>
              <CreaturePicture creature={leader} />
            </Button>
          );
        })}
      </div>
      <p class="costly-text">{words.bossGo.mutateHelp(chosen)}</p>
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
      <h1>{words.bossPlayers.cardName(card)}</h1>
      <BossFace boss={{ id: '', figure: 'risen', cell: '', lying: false, boss: true, card }} />
      <div class="go-commands">
        <UseButtons card={intent.card} />
      </div>
      {choices.length > 0 &&
        (intent.use === 'crown' ? <p>{words.bossGo.crownHelp}</p> : <Mutation intent={intent} />)}
      {listed.length > 0 && (
        <div class="card-targets">
          {listed.map(({ creature, command }) => (
            <Button
              key={creature.id}
              class={intent.use === 'crown' ? 'inviting' : 'costly'}
              {...model.offer(command)}
            >
              <CreaturePicture creature={creature} />
              <small>{words.bossGo.whereIs(placeOf(model.board.value, creature.cell))}</small>
            </Button>
          ))}
        </div>
      )}
      <Button class="square closing" label={words.tools.cancel} onClick={() => model.cancel()}>
        ×
      </Button>
    </>
  );
}
