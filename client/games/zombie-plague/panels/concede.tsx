import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { mayConcede } from '#shared/zombie-plague/legality/judge.ts';
import { useModel } from '../model.ts';

export function Concede(): JSX.Element | null {
  const model = useModel();
  const [board, seat] = [model.board.value, model.player.value];
  if (board.ending || seat === undefined || !mayConcede(board, seat)) return null;
  const conceding = !board.conceded.includes(seat);
  const offer = model.offer({ type: 'concede', conceding });
  return (
    <>
      {conceding ? (
        <ArmedButton price={words.concede[board.epilogue ? 'epiloguePrice' : 'price']} {...offer}>
          {words.concede.button}
        </ArmedButton>
      ) : (
        <Button {...offer}>{words.concede.withdraw}</Button>
      )}
      {board.conceded.length > 0 && (
        <p class="costly-text">{words.concede.who(board.conceded.map(model.cast.value.seat))}</p>
      )}
    </>
  );
}
