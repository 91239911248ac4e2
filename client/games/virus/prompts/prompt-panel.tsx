import type { JSX } from 'preact';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { RefillPrompt } from '../building/room-redraws.tsx';
import { PlacementPrompt } from '../creatures/placement.tsx';
import { CloverPrompt, SqueezePrompt, VictimPrompt } from '../creatures/prompts.tsx';
import { ShopPrompt } from '../economy/shop.tsx';
import { useModel } from '../model.ts';
import { ReadyPrompt } from '../turn/ready.tsx';
import { GoPanel } from '../variants/boss/go-panel.tsx';
import { PlacePrompt } from '../variants/places.tsx';
import { ChangeSidesPrompt, ComeBackPrompt } from '../variants/returns.tsx';
import { BidPrompt, DraftPrompt } from '../variants/skills/prompts.tsx';
import { TurnRoomPrompt } from '../variants/turn-room.tsx';
import { BossPrompt, CluePrompt, DeepWoundPrompt, EventPrompt } from './redraws.tsx';

export function PromptPanel({ prompt }: { prompt: Prompt }): JSX.Element {
  const board = useModel().board.value;
  // A Boss player has none, and is asked nothing that needs one.
  const hero = () => heroAt(board, prompt.seat);
  switch (prompt.kind) {
    case 'exitBoss':
    case 'exitLeader':
    case 'openingMinion':
    case 'trapMinion':
    case 'broodMinion':
    case 'breed':
      return <PlacementPrompt prompt={prompt} />;
    case 'trapCell':
    case 'order':
    case 'tie':
    case 'computerRoom':
    case 'childRoom':
    case 'captiveRoom':
    case 'childStep':
    case 'slideRoom':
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
      return <DeepWoundPrompt hero={hero()} prompt={prompt} />;
    case 'refill':
      return <RefillPrompt hero={hero()} prompt={prompt} />;
    case 'ready':
      return <ReadyPrompt hero={hero()} prompt={prompt} />;
    case 'shop':
      return <ShopPrompt hero={hero()} />;
    case 'comeBack':
      return <ComeBackPrompt prompt={prompt} />;
    case 'changeSides':
      return <ChangeSidesPrompt prompt={prompt} />;
    case 'turnRoom':
      return <TurnRoomPrompt prompt={prompt} />;
    case 'draftSkill':
      return <DraftPrompt prompt={prompt} />;
    case 'bid':
      return <BidPrompt hero={hero()} prompt={prompt} />;
    case 'bossGo':
      return <GoPanel prompt={prompt} />;
  }
}
