import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';

/** What is printed on a card. */
export interface Face {
  name: string;
  /** The line over its text. */
  kind: string;
  text: string;
  icon: string;
  colour: string;
  /** At the foot of the picture, such as its prices. */
  badges?: ComponentChildren;
}

interface CardProps {
  face: Face;
  /** It is laid out afresh and not rotated, so that it can still be read. */
  sideways?: boolean;
}

/** It fills its box, and shows its text where that is wide enough. */
export function Card({ face, sideways }: CardProps): JSX.Element {
  return (
    <span class={`card ${sideways ? 'sideways' : ''}`} style={{ '--colour': face.colour }}>
      <span class="card-face">
        <strong>{face.name}</strong>
        <span class="card-picture">
          <Icon outline={face.icon} />
          <span class="card-badges">{face.badges}</span>
        </span>
        <span class="card-text">
          <em>{face.kind}</em>
          {face.text}
        </span>
      </span>
    </span>
  );
}

export function LargeCard({ face }: { face: Face }): JSX.Element {
  return (
    <div class="large-card">
      <Card face={face} />
    </div>
  );
}
