import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { useCatalogue } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import { addressOf } from '../router.ts';
import { createTable } from '../seats.ts';
import { NameForm } from './name-form.tsx';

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
        <a href={addressOf('')}>{words.common.frontPage}</a>
      </div>
    </main>
  );
}

/** What can always be done when a table will not have you. It is of the same game, if that is known. */
export function NewTable({ game }: { game?: string }): JSX.Element {
  const [first] = useCatalogue();
  const [naming, setNaming] = useState(false);
  if (!naming) return <Button onClick={() => setNaming(true)}>{words.pages.newTable}</Button>;
  return (
    <NameForm
      action={words.common.createTheTable}
      submit={(name) => createTable(game ?? first.id, name)}
    />
  );
}

export function Loading({ text = words.pages.loading }: { text?: string }): JSX.Element {
  return (
    <main class="notice">
      <p class="muted">{text}</p>
    </main>
  );
}

/** For a page that goes on trying by itself. */
export function CannotConnect({ why }: { why: string }): JSX.Element {
  return (
    <Notice title={words.pages.cannotConnect}>
      <p role="alert">{why}</p>
    </Notice>
  );
}
