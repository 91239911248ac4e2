import type { ComponentChildren, JSX } from 'preact';
import { Link } from '../link.tsx';
import { commonWords } from '../words.ts';

interface HubProps {
  /** What kind of page it is. */
  kind: string;
  title: string;
  /** Its columns. */
  children: ComponentChildren;
}

/** A page of panels, laid out as a lobby is. */
export function Hub({ kind, title, children }: HubProps): JSX.Element {
  return (
    <main class="lobby hub">
      <header class="row">
        <h1 class="lines grow">
          <small class="act-text">{kind}</small>
          <bdi>{title}</bdi>
        </h1>
        <Link to="">{commonWords.frontPage}</Link>
      </header>
      {children}
    </main>
  );
}

export function Panel({
  title,
  class: kind = '',
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`panel stack ${kind}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
