import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { awaitedSeats, survivingSeats } from '#shared/zombie-plague/figures.ts';
import { useModel } from '../model.ts';
import { MissedPlayers } from './advice.tsx';
import { Arrow, Token } from './pictures.tsx';

export function Ordering(): JSX.Element {
  const model = useModel();
  const [board, cast, seat = -1] = [model.board.value, model.cast.value, model.player.value];
  const hasSay = survivingSeats(board).includes(seat);
  const isAlone = hasSay && survivingSeats(board).length === 1;
  const { title, how, agree } = isAlone ? words.ordering.alone : words.ordering;
  const ids = board.roster.map(({ id }) => id);
  const moveUp = (id: string, place: number): void => {
    const others = ids.filter((other) => other !== id);
    model.send({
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
              <strong>{cast.figure(id)}</strong>
              {!isAlone && (
                <small>
                  <bdi>{cast.seat(owner)}</bdi>
                </small>
              )}
            </span>
            {hasSay && (
              <Button
                class="square"
                label={words.ordering.earlier(cast.figure(id))}
                whyNot={place === 0 ? words.ordering.isFirst : undefined}
                onClick={() => moveUp(id, place)}
              >
                <Arrow toward="north" />
              </Button>
            )}
          </li>
        ))}
      </ol>
      {!isAlone && <small>{words.ordering.awaited(awaitedSeats(board).map(cast.seat))}</small>}
      {hasSay && (
        <Button
          class="primary"
          keys="Enter"
          whyNot={board.agreed.includes(seat) ? words.ordering.agreed : undefined}
          onClick={() => model.send({ type: 'agree' })}
        >
          {agree}
        </Button>
      )}
      <MissedPlayers />
    </>
  );
}
