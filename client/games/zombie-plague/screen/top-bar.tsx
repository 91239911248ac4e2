import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { bold, small } from '#client/kit/controls/marks.tsx';
import { compact } from '#client/kit/preferences.ts';
import { TopBarFrame } from '#client/kit/screen/top-bar.tsx';
import { actingHuman, awaitedSeats, zombieCap } from '#shared/games/zombie-plague/figures.ts';
import { pointsEachTurn } from '#shared/games/zombie-plague/humans/actions.ts';
import { ICONS } from '../art/icons.ts';
import { Pips, Token } from '../art/pictures.tsx';
import { CardIcon, kindOf } from '../cards/cards.tsx';
import { cardWords } from '../cards/words.ts';
import { HORDE } from '../humans/avatars.ts';
import { useModel } from '../model.ts';
import { Concede } from '../turn/concede.tsx';
import { isHordeTurn, loneZombie } from '../turn/turns.ts';
import { screenWords } from './words.ts';

function Turn(): JSX.Element {
  const model = useModel();
  const [board, names, player] = [model.board.value, model.names.value, model.player.value];
  const [human, awaited] = [actingHuman(board), awaitedSeats(board)];
  const isMine =
    player !== undefined && awaited.includes(player) && !model.feed.mySeat.value?.standIn;
  return (
    <div class={`turn ${isMine ? 'mine' : ''}`}>
      {(human || isHordeTurn(board)) && <Token id={(human ?? loneZombie(board))?.id} />}
      <span class="lines">
        <strong>{human ? names.figure(human.id) : screenWords.turns[board.phase]}</strong>
        <small>
          {isMine ? screenWords.yourMove : awaited.length > 0 && screenWords.othersMove}
        </small>
      </span>
      {human && <Pips left={human.points} of={pointsEachTurn(human)} />}
    </div>
  );
}

export function Omens(): JSX.Element {
  return (
    <ul class="omens">
      {useModel().board.value.omens.map((omen, place) => (
        <li
          key={place}
          class={`chip ${kindOf(omen)}`}
          data-hint={screenWords.omen(cardWords.name(omen), cardWords.text(omen))}
        >
          <CardIcon face={omen} />
          {cardWords.name(omen)}
        </li>
      ))}
    </ul>
  );
}

function Counts(): JSX.Element {
  const board = useModel().board.value;
  const { cap, counted } = zombieCap(board);
  return (
    <div class="counts">
      <p data-hint={screenWords.deckHint}>
        <Icon outline={ICONS.deck} />
        <span>{screenWords.cardsLeft(board.cardsLeft, bold, small)}</span>
      </p>
      {cap > 0 && (
        <p data-hint={screenWords.hordeHint}>
          <Icon outline={HORDE.icon} />
          <span>{screenWords.horde(counted, cap, bold, small)}</span>
        </p>
      )}
    </div>
  );
}

export function TopBar(): JSX.Element {
  const { feed, board } = useModel();
  return (
    <TopBarFrame
      feed={feed}
      progress={
        <>
          <strong class="round">{screenWords.round(board.value.round)}</strong>
          <Counts />
        </>
      }
      centre={<Turn />}
      status={!compact.value && <Omens />}
      hasEnded={board.value.phase === 'ended'}
      menu={<Concede />}
    />
  );
}
