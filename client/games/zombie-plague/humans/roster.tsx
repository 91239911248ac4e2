import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import type { Board, Human, Member } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { MOST_WOUNDS } from '#shared/games/zombie-plague/numbers.ts';
import { range } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { Token } from '../art/pictures.tsx';
import { Hand } from '../cards/cards.tsx';
import { useModel } from '../model.ts';
import { figureWords } from '../nouns.ts';
import { screenWords } from '../screen/words.ts';
import { actingMember, isHordeTurn, loneZombie } from '../turn/turns.ts';
import { Saying } from './calls.tsx';

function zombieOf({ zombies }: Board, human: string) {
  return Object.values(zombies).find(({ was }) => was === human);
}

/** A human as it is now: itself, its zombie, or greyed once neither is on the board. */
export function MemberToken({ member: { id, fate } }: { member: Member }): JSX.Element {
  const zombie = zombieOf(useModel().board.value, id);
  return <Token id={zombie?.id ?? id} gone={!zombie && (fate === 'dead' || fate === 'turned')} />;
}

function Wounds({ human: { wounds, infected } }: { human: Human }): JSX.Element {
  const label = wounds > 0 ? figureWords.wounds(wounds) : figureWords.unhurt;
  return (
    <span class="wounds" data-hint={infected ? figureWords.infectedHint : label}>
      {infected && <Icon outline={ICONS.infected} label={figureWords.infected} />}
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
  const notes = noteList([note, model.board.value.conceded.includes(seat) && figureWords.conceded]);
  return (
    <small>
      <bdi>{seat === model.player.value ? figureWords.you : model.names.value.seat(seat)}</bdi>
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
      ? human?.square === CAR && figureWords.inCar
      : fate !== 'arriving' && figureWords.fates[fate];
  return (
    <li class={`panel ${fate}`} aria-current={actingMember(board) === id}>
      <MemberToken member={member} />
      <span class="lines grow">
        <strong>{model.names.value.figure(id)}</strong>
        <Player seat={seat} note={note} />
        {board.roster.find((one) => one.seat === seat) === member && <Saying seat={seat} />}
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
    <ol class="roster" aria-label={screenWords.order}>
      {roster.map((member) => (
        <Entry key={member.id} member={member} />
      ))}
      {!epilogue && (
        <li class="panel" aria-current={isHordeTurn(board) && !loneZombie(board)}>
          <Token />
          <span class="lines grow">
            <strong>{screenWords.theHorde}</strong>
            {hordeSeat === undefined ? (
              <small>{screenWords.automatic}</small>
            ) : (
              <>
                <Player seat={hordeSeat} />
                <Saying seat={hordeSeat} />
              </>
            )}
          </span>
        </li>
      )}
    </ol>
  );
}
