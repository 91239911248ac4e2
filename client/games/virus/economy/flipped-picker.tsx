import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { CardPicture } from '../art/pictures.tsx';

interface FlippedPickerProps {
  hero: Hero;
  picked: readonly string[];
  most: number;
  onChange(picked: string[]): void;
}

/** Chooses among the hero's face-down cards. Picking one too many drops the earliest. */
export function FlippedPicker({ hero, picked, most, onChange }: FlippedPickerProps): JSX.Element {
  const toggle = (id: string): void =>
    onChange(
      picked.includes(id) ? picked.filter((one) => one !== id) : [...picked, id].slice(-most),
    );
  return (
    <div class="card-choices">
      {hero.display
        .filter(({ id }) => hero.flipped.includes(id))
        .map((card) => (
          <Button key={card.id} pressed={picked.includes(card.id)} onClick={() => toggle(card.id)}>
            <CardPicture card={card} />
          </Button>
        ))}
    </div>
  );
}
