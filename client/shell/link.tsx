import type { ComponentChildren, JSX } from 'preact';
import { addressOf, goTo } from './router.ts';

/** A real link, which a plain click follows without loading the page anew. */
export function Link({
  to,
  class: kind,
  children,
}: {
  to: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    goTo(to);
    scrollTo(0, 0);
  };
  return (
    <a href={addressOf(to)} class={kind} onClick={follow}>
      {children}
    </a>
  );
}
