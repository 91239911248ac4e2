import type { JSX } from 'preact';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { Accept } from '../prompts/accept.tsx';
import { promptWords } from '../prompts/words.ts';
import { variantWords } from './words.ts';

type AboutAPlace = Prompt<
  'trapCell' | 'order' | 'tie' | 'childStep' | keyof typeof variantWords.places
>;

function wordsFor(prompt: AboutAPlace): { title: string; help: string } {
  switch (prompt.kind) {
    case 'tie':
      return promptWords.tie(prompt.about.sense);
    case 'order':
      return promptWords.order;
    case 'trapCell':
      return promptWords.trap;
    case 'childStep':
      return variantWords.childStep(prompt.about.flees);
    default:
      return variantWords.places[prompt.kind];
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
