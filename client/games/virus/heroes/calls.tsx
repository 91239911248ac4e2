import type { JSX } from 'preact';
import type { CallOffer } from '#client/kit/calls/calls.tsx';
import { CallButton, PingButton } from '#client/kit/calls/calls.tsx';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { START } from '#shared/games/virus/map/grid.ts';
import type { Purpose } from '#shared/games/virus/vocabulary.ts';
import { botWords } from '../advice/words.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { placeOf } from '../map/descriptions.ts';
import { mapWords } from '../map/words.ts';
import { useModel } from '../model.ts';

type Call = Pick<CommandOf<'ping'>, 'cell'> & { purpose: Purpose; whyNot?: string | false };

/** The list never changes its order, so that a thumb can learn it. */
function callsOf(board: Board, { cell }: Hero): Call[] {
  const isOpen = board.wayOpen && botWords.wayIsOpen;
  const lies = board.antidote.cell;
  return [
    ...board.exits.map((exit): Call => ({ purpose: 'exit', cell: exit, whyNot: isOpen })),
    { purpose: 'activate', cell, whyNot: isOpen },
    { purpose: 'antidote', cell: lies ?? cell, whyNot: !lies && botWords.noAntidote },
    { purpose: 'help', cell },
    { purpose: 'bullets', cell },
    { purpose: 'stay', cell },
    { purpose: 'go', cell },
    { purpose: 'out', cell, whyNot: !board.wayOpen && botWords.wayIsShut },
    { purpose: 'thanks', cell },
  ];
}

export function Calls({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const [board, commands] = [model.board.value, commandsOf(model)];
  const whyNot = commands.whyNot({ type: 'ping', cell: START });
  const offers = (): CallOffer[] =>
    callsOf(board, hero).map(({ purpose, cell, whyNot }) => ({
      text: botWords.purposes[purpose](placeOf(board, cell), []),
      whyNot: whyNot || undefined,
      onClick: () => commands.send({ type: 'ping', cell, purpose }),
    }));
  return (
    <>
      <PingButton
        pinging={selectionOf(model).pinging}
        label={mapWords.ping}
        keys="P"
        whyNot={whyNot}
      />
      <CallButton calls={offers} whyNot={whyNot} />
    </>
  );
}
