import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { range } from '#shared/lists.ts';
import type { Board, Human, Member } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { MOST_WOUNDS } from '#shared/zombie-plague/numbers.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { actingMember, isHordeTurn, loneZombie } from '../turns.ts';
import { Hand } from './cards.tsx';
import { Token } from './pictures.tsx';

function zombieOf({ zombies }: Board, human: string) {
  return Object.values(zombies).find(({ was }) => was === human);
}

/** A human as it is now: itself, its zombie, or greyed once neither is on the board. */
export function MemberToken({ member: { id, fate } }: { member: Member }): JSX.Element {
  const zombie = zombieOf(useModel().board.value, id);
  return <Token id={zombie?.id ?? id} gone={!zombie && (fate === 'dead' || fate === 'turned')} />;
}

function Wounds({ human: { wounds, infected } }: { human: Human }): JSX.Element {
  const label = wounds > 0 ? words.figures.wounds(wounds) : words.figures.unhurt;
  return (
    <span class="wounds" data-hint={infected ? words.figures.infectedHint : label}>
      {infected && <Icon outline={ICONS.infected} label={words.figures.infected} />}
      <span role="img" aria-label={label}>
        {range(MOST_WOUNDS).map((wound) => (
          <i key={wound} class={wound < wounds ? 'taken' : ''} />
        ))}
      </span>
    </span>
  );
}

function Player({ seat, note }: { seat: number; note?: string | false }): JSX.Element {
  const model = useModel();
  const notes = noteList([
    note,
    model.board.value.conceded.includes(seat) && words.figures.conceded,
  ]);
  return (
    <small>
      <bdi>{seat === model.player.value ? words.figures.you : model.cast.value.seat(seat)}</bdi>
      {notes && <span class="note">{notes}</span>}
    </small>
  );
}

function Entry({ member }: { member: Member }): JSX.Element {
  const { id, seat, fate } = member;
  const model = useModel();
  const board = model.board.value;
  const [human, zombie] = [board.humans[id], zombieOf(board, id)];

  const note =
    fate === 'alive'
      ? human?.square === CAR && words.figures.inCar
      : fate !== 'arriving' && words.figures.fates[fate];
  return (
    <li class={`panel ${fate}`} aria-current={actingMember(board) === id}>
      <MemberToken member={member} />
      <span class="lines grow">
        <strong>{model.cast.value.figure(id)}</strong>
        <Player seat={seat} note={note} />
      </span>
      {human && <Wounds human={human} />}
      <Hand cards={(human ?? zombie)?.cards} />
    </li>
  );
}

/** Everyone in acting order, with what they hold. */
export function Roster(): JSX.Element {
  const board = useModel().board.value;
  const { roster, hordeSeat, epilogue } = board;
  return (
    <ol class="roster" aria-label={words.screen.order}>
      {roster.map((member) => (
        <Entry key={member.id} member={member} />
      ))}
      {!epilogue && (
        <li class="panel" aria-current={isHordeTurn(board) && !loneZombie(board)}>
          <Token />
          <span class="lines grow">
            <strong>{words.screen.theHorde}</strong>
            {hordeSeat === undefined ? (
              <small>{words.screen.automatic}</small>
            ) : (
              <Player seat={hordeSeat} />
            )}
          </span>
        </li>
      )}
    </ol>
  );
}
