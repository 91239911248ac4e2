import type { JSX } from 'preact';
import type { Hero } from '#shared/virus/board.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { CloverPrompt, PlacePrompt, SqueezePrompt, VictimPrompt } from './creatures.tsx';
import { PlacementPrompt } from './placement.tsx';
import { ReadyPrompt } from './ready.tsx';
import { BossPrompt, CluePrompt, DeepWoundPrompt, EventPrompt } from './redraws.tsx';
import { RefillPrompt } from './room-redraws.tsx';
import { ShopPrompt } from './shop.tsx';

export function PromptPanel({ hero, prompt }: { hero: Hero; prompt: Prompt }): JSX.Element {
  switch (prompt.kind) {
    case 'exitBoss':
    case 'openingMinion':
    case 'trapMinion':
    case 'breed':
      return <PlacementPrompt prompt={prompt} />;
    case 'trapCell':
    case 'order':
    case 'tie':
      return <PlacePrompt prompt={prompt} />;
    case 'clover':
      return <CloverPrompt prompt={prompt} />;
    case 'squeeze':
      return <SqueezePrompt prompt={prompt} />;
    case 'victim':
      return <VictimPrompt prompt={prompt} />;
    case 'event':
      return <EventPrompt prompt={prompt} />;
    case 'clue':
      return <CluePrompt prompt={prompt} />;
    case 'boss':
      return <BossPrompt prompt={prompt} />;
    case 'deepWound':
      return <DeepWoundPrompt hero={hero} prompt={prompt} />;
    case 'refill':
      return <RefillPrompt hero={hero} prompt={prompt} />;
    case 'ready':
      return <ReadyPrompt hero={hero} prompt={prompt} />;
    case 'shop':
      return <ShopPrompt hero={hero} />;
  }
}
