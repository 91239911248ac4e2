import ranger from 'game-icons:bandit';
import trapper from 'game-icons:beard';
import medic from 'game-icons:doctor-face';
import courier from 'game-icons:hoodie';
import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { AvatarBadge } from '#client/shell/catalogue.tsx';
import type { Player } from '#shared/games/after-the-virus/board.ts';
import type { Character } from '#shared/games/after-the-virus/content/characters.ts';
import { SLOTS } from '#shared/games/after-the-virus/vocabulary.ts';
import { ICONS } from '../icons.ts';
import { useModel } from '../model.ts';
import { AVATARS } from './avatars.ts';
import { playerWords } from './words.ts';

export const PORTRAITS: Record<Character, string> = { ranger, trapper, medic, courier };

/** A seat's character, in the seat's colour. */
export function Portrait({ seat }: { seat: number }): JSX.Element {
  const { board, feed } = useModel();
  const [avatar, character] = [
    AVATARS[feed.table.value?.seats[seat]?.avatar ?? seat],
    board.value.players[seat]?.character,
  ];
  return (
    <AvatarBadge
      figure={avatar && character ? { ...avatar, icon: PORTRAITS[character] } : avatar}
    />
  );
}

export function Wounds({ player: { wounds } }: { player: Player }): JSX.Element {
  const said = playerWords.wounds(wounds);
  return (
    <span class="wounds" role="img" aria-label={said} data-hint={said}>
      {SLOTS.map((slot) => (
        <span key={slot} class={wounds.includes(slot) ? 'hurt' : ''}>
          <Icon outline={ICONS[slot]} />
        </span>
      ))}
    </span>
  );
}
