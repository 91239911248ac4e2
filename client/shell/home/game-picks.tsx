import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { GameManifest } from '../game-client.ts';

interface GamePicksProps {
  manifests: readonly GameManifest[];
  onPick(game: string): unknown;
  /** For a list that has just been opened, and may lie below the foot of its panel. */
  note?: string;
  children?: ComponentChildren;
}

export function GamePicks({ manifests, onPick, note, children }: GamePicksProps): JSX.Element {
  const last = useRef<HTMLElement>(null);
  useEffect(() => void last.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <>
      <div class="game-picks">
        {manifests.map(({ id, icon, words }) => (
          <Button key={id} onClick={() => onPick(id)}>
            <Icon outline={icon} />
            <span class="lines">
              {words.title}
              <small>{words.players}</small>
            </span>
          </Button>
        ))}
        {children}
      </div>
      {note && <small ref={last}>{note}</small>}
    </>
  );
}
