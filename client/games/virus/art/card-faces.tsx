import type { ComponentChildren, JSX } from 'preact';
import type { Art } from '#client/map/art.ts';
import type { Creature, ShownEvent } from '#shared/games/virus/board.ts';
import type { EventCard } from '#shared/games/virus/content/events.ts';
import { clueWords } from '../clues/words.ts';
import { statsOf } from '../combat/descriptions.ts';
import { creatureWords } from '../creatures/words.ts';
import { useModel } from '../model.ts';
import { eventWords } from '../turn/event-words.ts';
import { clueScene } from './clue-scenes.ts';
import { Picture } from './pictures.tsx';
import { bossScene, eventScene } from './scenes.ts';

interface FaceProps {
  tone: string;
  kind: string;
  name: string;
  art: Art;
  children?: ComponentChildren;
}

function Face({ tone, kind, name, art, children }: FaceProps): JSX.Element {
  return (
    <div key={art.id} class={`face ${tone}`}>
      <Picture class="scene" art={art} />
      <div>
        <small class="kind">{kind}</small>
        <strong>{name}</strong>
        {children}
      </div>
    </div>
  );
}

export function EventFace({ event }: { event: ShownEvent | EventCard }): JSX.Element {
  return (
    <Face
      tone={event.tone}
      kind={eventWords.tones[event.tone]}
      name={eventWords.name(event.name)}
      art={eventScene(event)}
    >
      <p>{eventWords.text(event.effects)}</p>
      {event.trapMark && <small>{eventWords.trapMark}</small>}
    </Face>
  );
}

export function BossFace({ boss }: { boss: Creature }): JSX.Element {
  return (
    <Face
      tone="bad"
      kind={creatureWords.boss}
      name={creatureWords.title(boss)}
      art={bossScene(boss.card?.name ?? '')}
    >
      <p>{creatureWords.power(boss)}</p>
      <small>{creatureWords.numbers(statsOf(useModel().board.value, boss))}</small>
    </Face>
  );
}

export function ClueFace({
  clue,
  children,
}: {
  clue: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Face tone="lab" kind={clueWords.subject} name={clueWords.text(clue)} art={clueScene(clue)}>
      {children}
    </Face>
  );
}
