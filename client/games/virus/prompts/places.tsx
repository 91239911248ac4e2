import type { JSX } from 'preact';
import { words } from '#client/wording/virus.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { Accept } from './accept.tsx';

type AboutAPlace = Prompt<
  'trapCell' | 'order' | 'tie' | 'childStep' | keyof typeof words.variantPrompts.places
>;

function wordsFor(prompt: AboutAPlace): { title: string; help: string } {
  switch (prompt.kind) {
    case 'tie':
      return words.prompts.tie(prompt.about.sense);
    case 'order':
      return words.prompts.order;
    case 'trapCell':
      return words.prompts.trap;
    case 'childStep':
      return words.variantPrompts.childStep(prompt.about.flees);
    default:
      return words.variantPrompts.places[prompt.kind];
  }
}

/** A choice of one place on the map. */
export function PlacePrompt({ prompt }: { prompt: AboutAPlace }): JSX.Element {
  const { title, help } = wordsFor(prompt);
  return (
    <>
      <h1>{title}</h1>
      <p>{help}</p>
      <Accept prompt={prompt} />
    </>
  );
}
