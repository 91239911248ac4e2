import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { required } from '#shared/lists.ts';
import { Icon } from './controls.tsx';
import type { Catalogue, GameCover, SideNames } from './game-client.ts';

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);

export function useCatalogue(): Catalogue {
  return required(useContext(CatalogueContext), 'catalogue');
}

export function useCover(game: string): GameCover {
  return required(useCatalogue().games[game], `game ${game}`);
}

export function useSideNames(game: string): SideNames {
  return useCover(game).sides ?? words.sides.usualNames;
}

/** A seat's figure, or with none the outline of a free seat. */
export function AvatarBadge({ game, avatar = -1 }: { game: string; avatar?: number }): JSX.Element {
  const figure = useCover(game).avatars[avatar];
  return (
    <span class={`avatar ${figure ? '' : 'free'}`} style={{ background: figure?.colour }}>
      {figure && <Icon outline={figure.icon} />}
    </span>
  );
}
