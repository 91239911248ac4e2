import type { JSX } from 'preact';
import { Button, Icon, PricedButton } from '#client/kit/controls/controls.tsx';
import { ChatButton } from '#client/shell/chat/chat-button.tsx';
import { AbsentPlayerNotice } from '#client/shell/table/seat-list.tsx';
import type { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { isAwaited } from '#shared/games/after-the-virus/turn/choices.ts';
import { HintButton } from '../advice/hint-button.tsx';
import { ICONS } from '../icons.ts';
import { useModel } from '../model.ts';
import { commandsOf } from '../moves/commands.ts';
import { speakerOf } from '../moves/move-button.tsx';
import { priceOf } from '../moves/prices.ts';
import { selectionOf } from '../moves/selection.ts';
import { Calls } from '../players/calls.tsx';
import { tableauWords } from '../table/words.ts';
import { situationOf } from './situation.ts';
import { turnWords } from './words.ts';

/** It turns green only once the hand is spent, so that Enter never throws a hand away. */
function DoneButton({ needs: { player } }: { needs: Needs }): JSX.Element {
  const model = useModel();
  const move = { type: 'done', done: !player.done } as const;
  const [offer, { hand, areaDeck }] = [commandsOf(model).offer(move), player];
  const scouts = Math.min(hand.length, areaDeck.length);
  const look = offer.whyNot || player.done ? '' : hand.length > 0 ? 'inviting' : 'primary';
  return (
    <PricedButton
      key={player.done}
      class={`tall grow ${look}`}
      keys="D"
      price={priceOf(speakerOf(model), move)}
      {...offer}
    >
      {player.done ? turnWords.notDone : turnWords.done}
      {hand.length > 0 && !offer.whyNot && (
        <small>
          {scouts > 0 ? turnWords.scoutsRest(scouts) : turnWords.discardsRest(hand.length)}
        </small>
      )}
    </PricedButton>
  );
}

function BackButton(): JSX.Element {
  const { opened } = selectionOf(useModel());
  const back = (): void => {
    opened.value = undefined;
  };
  return (
    <Button class="grow inviting" keys="Escape" onClick={back}>
      {tableauWords.back}
    </Button>
  );
}

export function TurnPanel(): JSX.Element {
  const model = useModel();
  const { feed } = model;
  const [board, needs, [heading, line]] = [
    model.board.value,
    model.needs.value,
    situationOf(model),
  ];
  return (
    <>
      <div class="situation">
        <h1>{heading}</h1>
        <p>{line}</p>
      </div>
      <div class="stack absent">
        {board.players.map(
          (player, seat) =>
            isAwaited(board, player) && <AbsentPlayerNotice key={seat} feed={feed} seat={seat} />,
        )}
      </div>
      <div class="row tools">
        {needs && <HintButton needs={needs} />}
        {needs && board.withUndo && (
          <Button
            class="square"
            label={turnWords.undo}
            keys="U"
            {...commandsOf(model).offer({ type: 'undo' })}
          >
            <Icon outline={ICONS.undo} />
          </Button>
        )}
        <Calls />
        {needs &&
          (selectionOf(model).viewed.value === needs.seat ? (
            <DoneButton needs={needs} />
          ) : (
            <BackButton />
          ))}
        {feed.chat && <ChatButton feed={feed} chat={feed.chat} />}
      </div>
    </>
  );
}
