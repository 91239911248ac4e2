import type { ComponentChildren, JSX } from 'preact';
import { nameList, noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/shell.ts';
import { range } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';
import { placesAt } from '#shared/table/places.ts';
import { AvatarBadge, useCover } from '../catalogue.tsx';

interface TableRowProps {
  table: Listing;
  /** Said after the table's options. */
  notes: (string | false | undefined)[];
  children: ComponentChildren;
}

export function TableRow({ table, notes, children }: TableRowProps): JSX.Element {
  const { game, seats, status, options, deal } = table;
  const free = status === 'lobby' ? placesAt(table) - seats.length : 0;
  const cover = useCover(game);
  const figures = cover.avatars(options);
  const details = noteList([
    cover.words.title,
    deal && words.deals.name(deal, cover.words),
    cover.describe(options),
    ...notes,
  ]);
  return (
    <li class={`panel row table-row ${table.awaited ? 'awaited' : ''}`}>
      <span class="lines grow">
        <strong>{nameList(seats.map(({ name }) => name))}</strong>
        <small>{details}</small>
      </span>
      <span class="avatars" role="img" aria-label={words.listing.seats(seats.length, free)}>
        {seats.map(({ avatar }) => (
          <AvatarBadge key={avatar} figure={figures[avatar]} />
        ))}
        {range(free).map((index) => (
          <AvatarBadge key={`free ${index}`} />
        ))}
      </span>
      {children}
    </li>
  );
}
