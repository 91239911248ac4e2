import type { JSX } from 'preact';
import type { VariantName } from '#shared/games/virus/variants/catalogue.ts';
import { missionWords } from '../mission/words.ts';
import { useModel } from '../model.ts';
import { optionWords } from '../options/words.ts';

function explained(variant: VariantName): { name: string; detail: string } {
  const { playAsBoss, skills, switches } = optionWords;
  if (variant === 'playAsBoss') return playAsBoss;
  if (variant !== 'skillDraft' && variant !== 'skillAuction') return switches[variant];
  const { title, detail } = skills[variant === 'skillDraft' ? 'draft' : 'auction'];
  return { name: title, detail };
}

/** The variants in play. The training game has its coach to explain it. */
export function Variants(): JSX.Element | null {
  const { variants, training } = useModel().board.value;
  if (variants.length === 0 || training) return null;
  return (
    <details class="variants-in-play">
      <summary>{missionWords.variants(variants.length)}</summary>
      {(variants as VariantName[]).map(explained).map(({ name, detail }) => (
        <p key={name}>
          <strong>{name}</strong>
          <small>{detail}</small>
        </p>
      ))}
    </details>
  );
}
