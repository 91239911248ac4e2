import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { awaitedSeats, survivingSeats } from '#shared/games/zombie-plague/figures.ts';
import { AbsentPlayers } from '../advice/advice-panel.tsx';
import { Arrow, Token } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { orderingWords } from './words.ts';

export function Ordering(): JSX.Element {
  const model = useModel();
  const [board, names, seat = -1] = [model.board.value, model.names.value, model.player.value];
  const hasSay = survivingSeats(board).includes(seat);
  const isAlone = hasSay && survivingSeats(board).length === 1;
  const { title, how, agree } = isAlone ? orderingWords.alone : orderingWords;
  const ids = board.roster.map(({ id }) => id);
  const moveUp = (id: string, place: number): void => {
    const others = ids.filter((other) => other !== id);
    commandsOf(model).send({
      type: 'order',
      humans: [...others.slice(0, place - 1), id, ...others.slice(place - 1)],
    });
  };
  return (
    <>
      <h1>{title}</h1>
      <p class="muted">{how}</p>
      <ol class="lineup">
        {board.roster.map(({ id, seat: owner }, place) => (
          <li key={id} class="row">
            <b>{place + 1}</b>
            <Token id={id} />
            <span class="lines grow">
              <strong>{names.figure(id)}</strong>
              {!isAlone && (
                <small>
                  <bdi>{names.seat(owner)}</bdi>
                </small>
              )}
            </span>
            {hasSay && (
              <Button
                class="square"
                label={orderingWords.earlier(names.figure(id))}
                whyNot={place === 0 ? orderingWords.isFirst : undefined}
                onClick={() => moveUp(id, place)}
              >
                <Arrow toward="north" />
              </Button>
            )}
          </li>
        ))}
      </ol>
      {!isAlone && <small>{orderingWords.awaited(awaitedSeats(board).map(names.seat))}</small>}
      {hasSay && (
        <Button
          class="primary"
          keys="Enter"
          whyNot={board.agreed.includes(seat) ? orderingWords.agreed : undefined}
          onClick={() => commandsOf(model).send({ type: 'agree' })}
        >
          {agree}
        </Button>
      )}
      <AbsentPlayers />
    </>
  );
}
