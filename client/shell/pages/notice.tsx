import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { useCatalogue } from '../catalogue.tsx';
import { createTable } from '../player/seats.ts';
import { addressOf } from '../router.ts';
import { commonWords } from '../words.ts';
import { NameForm } from './name-form.tsx';
import { pageWords } from './words.ts';

/** A small page of its own: a form, or a piece of bad news. */
export function Notice({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <main class="notice">
      <div class="panel stack">
        <h1>{title}</h1>
        {children}
        <a href={addressOf('')}>{commonWords.frontPage}</a>
      </div>
    </main>
  );
}

/** What can always be done when a table will not have you. It is of the same game, if that is known. */
export function NewTable({ game }: { game?: string }): JSX.Element {
  const [first] = useCatalogue();
  const [naming, setNaming] = useState(false);
  if (!naming) return <Button onClick={() => setNaming(true)}>{pageWords.newTable}</Button>;
  return (
    <NameForm
      action={commonWords.createTheTable}
      submit={(name) => createTable(game ?? first.id, name)}
    />
  );
}

export function Loading({ text = pageWords.loading }: { text?: string }): JSX.Element {
  return (
    <main class="notice">
      <p class="muted">{text}</p>
    </main>
  );
}

/** For a page that goes on trying by itself. */
export function CannotConnect({ why }: { why: string }): JSX.Element {
  return (
    <Notice title={pageWords.cannotConnect}>
      <p role="alert">{why}</p>
    </Notice>
  );
}
