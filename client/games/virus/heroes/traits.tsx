import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import type { SkillName } from '#shared/games/virus/content/skills.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { SKILL_ICONS } from '../variants/skills/icons.ts';
import { skillWords } from '../variants/skills/words.ts';
import { heroWords } from './words.ts';

interface Trait {
  name: string;
  text: string;
  icon: string;
  grim?: boolean;
}

/** What the variants have made of a hero: the Captive, a carrier of Morbo, and their skills. */
export function traitsOf(board: Board, hero: Hero): Trait[] {
  const { captive, morbo } = heroWords.traits;
  return [
    ...(board.captive === hero.seat ? [{ ...captive, icon: ICONS.captive, grim: true }] : []),
    ...(hero.carriesMorbo ? [{ ...morbo, icon: ICONS.morbo, grim: true }] : []),
    ...(hero.skills as SkillName[]).map((skill) => ({
      name: skillWords.name(skill),
      text: skillWords.text(skill),
      icon: SKILL_ICONS[skill],
    })),
  ];
}

export function Traits({ hero }: { hero: Hero }): JSX.Element | null {
  const traits = traitsOf(useModel().board.value, hero);
  if (traits.length === 0) return null;
  return (
    <p class="traits">
      {traits.map(({ name, text, icon, grim }) => (
        <button
          key={name}
          type="button"
          class={grim ? 'enemy-text' : 'good-text'}
          aria-description={text}
          data-hint={text}
          onClick={() => announce(heroWords.trait(name, text))}
        >
          <Icon outline={icon} /> {name}
        </button>
      ))}
    </p>
  );
}

/** The same as icons alone, with one explanation for them all. */
export function TraitIcons({ hero }: { hero: Hero }): JSX.Element | null {
  const traits = traitsOf(useModel().board.value, hero);
  if (traits.length === 0) return null;
  const hint = traits.map(({ name, text }) => heroWords.trait(name, text)).join('\n');
  return (
    <span class="trait-icons" data-hint={hint}>
      {traits.map(({ name, icon, grim }) => (
        <span key={name} class={grim ? 'enemy-text' : 'good-text'}>
          <Icon outline={icon} label={name} />
        </span>
      ))}
    </span>
  );
}
