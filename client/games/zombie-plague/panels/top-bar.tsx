import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { bold, small } from '#client/app/marks.tsx';
import { compact } from '#client/app/preferences.ts';
import { KeysButton } from '#client/app/table/keys.tsx';
import { TableMenu } from '#client/app/table/menu.tsx';
import { PauseButton } from '#client/app/table/pause.tsx';
import { MuteButton } from '#client/app/table/settings.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { pointsEachTurn } from '#shared/zombie-plague/deeds.ts';
import { actingHuman, awaitedSeats, zombieCap } from '#shared/zombie-plague/figures.ts';
import { ICONS } from '../art/icons.ts';
import { HORDE } from '../figures.ts';
import { useModel } from '../model.ts';
import { isHordeTurn, loneZombie } from '../turns.ts';
import { CardIcon, kindOf } from './cards.tsx';
import { Concede } from './concede.tsx';
import { Pips, Token } from './pictures.tsx';

function Turn(): JSX.Element {
  const model = useModel();
  const [board, cast, player] = [model.board.value, model.cast.value, model.player.value];
  const [human, awaited] = [actingHuman(board), awaitedSeats(board)];
  const isMine =
    player !== undefined && awaited.includes(player) && !model.feed.mySeat.value?.standIn;
  return (
    <div class={`turn ${isMine ? 'mine' : ''}`}>
      {(human || isHordeTurn(board)) && <Token id={(human ?? loneZombie(board))?.id} />}
      <span class="lines">
        <strong>{human ? cast.figure(human.id) : words.screen.turns[board.phase]}</strong>
        <small>
          {isMine ? words.screen.yourMove : words.screen.awaited(awaited.map(cast.seat))}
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
          data-hint={words.screen.omen(words.cards.name(omen), words.cards.text(omen))}
        >
          <CardIcon face={omen} />
          {words.cards.name(omen)}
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
      <p data-hint={words.screen.deckHint}>
        <Icon outline={ICONS.deck} />
        <span>{words.screen.cardsLeft(board.cardsLeft, bold, small)}</span>
      </p>
      {cap > 0 && (
        <p data-hint={words.screen.hordeHint}>
          <Icon outline={HORDE.icon} />
          <span>{words.screen.horde(counted, cap, bold, small)}</span>
        </p>
      )}
    </div>
  );
}

export function TopBar(): JSX.Element {
  const { feed, board } = useModel();
  const [narrow, interactive] = [compact.value, feed.stance !== 'broadcast'];
  return (
    <header class="top-bar">
      <div class="progress">
        <strong class="round">{words.screen.round(board.value.round)}</strong>
        <Counts />
      </div>
      <Turn />
      <div class="status">
        {!narrow && <Omens />}
        {!narrow && interactive && <KeysButton square />}
        {interactive && <MuteButton />}
        {/* Made anew at the end, it closes, and so does not cover the result. */}
        <TableMenu key={board.value.phase === 'ended'} feed={feed}>
          <div class="row even">
            <PauseButton feed={feed} />
            {narrow && <KeysButton />}
          </div>
          <Concede />
        </TableMenu>
      </div>
    </header>
  );
}
