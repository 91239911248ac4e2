import { COLOURS, type Colour, type RoomColour } from '../vocabulary.ts';

type Coloured = { colour?: RoomColour | undefined };

export function hasColour(thing: Coloured | undefined, colour: Colour): boolean {
  return thing?.colour === colour || thing?.colour === 'multi';
}

/** The colours that a room or a card may count as. */
export function coloursOf(thing: Coloured | undefined): Colour[] {
  return COLOURS.filter((colour) => hasColour(thing, colour));
}

/** Every way of giving each of these one of its colours. There are never more than four to choose for. */
export function colourings<Thing extends Coloured>(things: readonly Thing[]): Thing[][] {
  return things.reduce<Thing[][]>(
    (ways, thing, at) =>
      thing.colour === 'multi'
        ? ways.flatMap((way) => COLOURS.map((colour) => way.with(at, { ...thing, colour })))
        : ways,
    [[...things]],
  );
}
