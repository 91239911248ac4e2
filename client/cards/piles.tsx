import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { Card, type Face, LargeCard } from './card.tsx';
import { tableWords } from './words.ts';

export interface Pile {
  name: string;
  title: string;
  icon: string;
  /** How it is ordered, or what it is for. */
  note: string;
  cards: { key: string; face: Face }[];
}

/** What a player is looking through, or at. */
export class Browsing {
  readonly isOpen = signal(false);
  private readonly looking = signal<{ pile?: string; face?: Face }>({});
  readonly pile = computed(() => this.looking.value.pile);
  readonly enlarged = computed(() => this.looking.value.face);

  show(looking: { pile?: string; face?: Face }): void {
    this.looking.value = looking;
    this.isOpen.value = true;
  }
}

interface PileProps {
  pile: Pile;
  browsing: Browsing;
  keys?: string;
}

export function PileButton({ pile, browsing, keys }: PileProps): JSX.Element {
  const { name, title, icon, note, cards } = pile;
  return (
    <button
      type="button"
      class={`pile ${name} ${cards.length === 0 ? 'bare' : ''}`}
      aria-keyshortcuts={keys}
      data-hint={note}
      data-zone={name}
      data-holds={cards.map(({ key }) => key).join()}
      onClick={() => browsing.show({ pile: name })}
    >
      <Icon outline={icon} />
      <b>{cards.length}</b>
      <small>{title}</small>
    </button>
  );
}

interface BrowserProps {
  title: string;
  piles: readonly Pile[];
  browsing: Browsing;
}

function Contents({ piles, browsing }: BrowserProps): JSX.Element {
  const [shown, face] = [
    piles.find(({ name }) => name === browsing.pile.value),
    browsing.enlarged.value,
  ];
  if (face)
    return (
      <>
        <LargeCard face={face} />
        {shown && (
          <Button onClick={() => browsing.show({ pile: shown.name })}>
            {tableWords.backToPile}
          </Button>
        )}
      </>
    );
  return (
    <>
      <div class="pile-tabs">
        {piles.map(({ name, title, cards }) => (
          <Button
            key={name}
            pressed={name === shown?.name}
            onClick={() => browsing.show({ pile: name })}
          >
            {tableWords.zone(title, cards.length)}
          </Button>
        ))}
      </div>
      <small>{shown?.note}</small>
      <ul class="pile-cards">
        {shown?.cards.map(({ key, face: one }) => (
          <li key={key}>
            <button
              type="button"
              class="laid"
              onClick={() => browsing.show({ pile: shown.name, face: one })}
            >
              <Card face={one} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Any pile to look through, or one card at its largest. */
export function PileBrowser(props: BrowserProps): JSX.Element {
  const { title, browsing } = props;
  return (
    <Sheet title={browsing.enlarged.value?.name ?? title} open={browsing.isOpen}>
      <Contents {...props} />
    </Sheet>
  );
}
