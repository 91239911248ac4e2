import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import { mayConcede } from '#shared/games/zombie-plague/legality.ts';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { concedeWords } from '../screen/words.ts';

export function Concede(): JSX.Element | null {
  const model = useModel();
  const [board, seat] = [model.board.value, model.player.value];
  if (board.ending || seat === undefined || !mayConcede(board, seat)) return null;
  const conceding = !board.conceded.includes(seat);
  const offer = commandsOf(model).offer({ type: 'concede', conceding });
  return (
    <>
      {conceding ? (
        <ArmedButton price={concedeWords[board.epilogue ? 'epiloguePrice' : 'price']} {...offer}>
          {concedeWords.button}
        </ArmedButton>
      ) : (
        <Button {...offer}>{concedeWords.withdraw}</Button>
      )}
      {board.conceded.length > 0 && (
        <p class="costly-text">{concedeWords.who(board.conceded.map(model.names.value.seat))}</p>
      )}
    </>
  );
}
