import type { ComponentChildren, JSX } from 'preact';
import { nameList, noteList } from '#client/kit/grammar.ts';
import { range } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';
import { placesAt } from '#shared/table/start-legality.ts';
import { AvatarBadge, useManifest } from '../catalogue.tsx';
import { Link } from '../link.tsx';
import { dealWords } from './deal-words.ts';
import { listingWords } from './words.ts';

interface TableRowProps {
  table: Listing;
  /** Said after the table's options. */
  notes: (string | false | undefined)[];
  /** With this the row is a link, which ends in what looks like a button. */
  link?: { to: string; label: string; class?: string };
  /** Said before the names. */
  verdict?: ComponentChildren;
  children?: ComponentChildren;
}

export function TableRow({ table, notes, link, verdict, children }: TableRowProps): JSX.Element {
  const { game, seats, status, options, deal } = table;
  const free = status === 'lobby' ? placesAt(table) - seats.length : 0;
  const manifest = useManifest(game);
  const figures = manifest.avatars(options);
  const details = noteList([
    manifest.words.title,
    deal && dealWords.name(deal, manifest.words),
    manifest.describe(options),
    ...notes,
  ]);
  const content = (
    <>
      <span class="lines grow">
        <strong>
          {verdict}
          {nameList(seats.map(({ name }) => name))}
        </strong>
        <small>{details}</small>
      </span>
      <span class="avatars" role="img" aria-label={listingWords.seats(seats.length, free)}>
        {seats.map(({ avatar }) => (
          <AvatarBadge key={avatar} figure={figures[avatar]} />
        ))}
        {range(free).map((index) => (
          <AvatarBadge key={`free ${index}`} />
        ))}
      </span>
    </>
  );
  return (
    <li class={`panel row table-row ${table.awaited ? 'awaited' : ''}`}>
      {link ? (
        <Link to={link.to} class="row grow">
          {content}
          <span class={`button ${link.class ?? ''}`}>{link.label}</span>
        </Link>
      ) : (
        content
      )}
      {children}
    </li>
  );
}
