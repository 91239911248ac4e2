import type { JSX } from 'preact';
import { KeyCap, PricedButton } from '#client/kit/controls/controls.tsx';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { type Model, useModel } from '../model.ts';
import { commandsOf } from './commands.ts';
import { priceOf } from './prices.ts';
import { labelOf, type Speaker } from './words.ts';

const KEYS = ['Enter', 'Q', 'W', 'E', 'R', 'T', 'Y'];

export function speakerOf({ board, player, nameOf }: Model): Speaker {
  return { board: board.value, seat: player.value ?? 0, nameOf };
}

function MoveButton({ move, place }: { move: Command; place: number }): JSX.Element {
  const model = useModel();
  const [speaker, offer] = [speakerOf(model), commandsOf(model).offer(move)];
  const [[title, detail], price] = [labelOf(speaker, move), priceOf(speaker, move)];
  // A wound, or anything with a price, is never the green button.
  const isCostly = Boolean(price) || (move.type === 'takeAttack' && move.slot !== undefined);
  const look = offer.whyNot ? '' : isCostly ? 'costly' : place === 0 ? 'primary' : '';
  const keys = KEYS[place];
  return (
    <PricedButton class={`tall move ${look}`} price={price} keys={keys} {...offer}>
      {title}
      <small>{offer.whyNot ?? detail}</small>
      {place > 0 && <KeyCap keys={keys} />}
    </PricedButton>
  );
}

export function MoveButtons({ moves }: { moves: readonly Command[] }): JSX.Element {
  return (
    <div class="moves">
      {moves.map((move, place) => (
        // A button that has become another move must not stay armed.
        <MoveButton key={JSON.stringify(move)} move={move} place={place} />
      ))}
    </div>
  );
}
