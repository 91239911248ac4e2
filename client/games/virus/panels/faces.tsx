import type { ComponentChildren, JSX } from 'preact';
import type { Art } from '#client/stage/art.ts';
import { words } from '#client/wording/virus.ts';
import type { Creature, ShownEvent } from '#shared/virus/board.ts';
import type { EventCard } from '#shared/virus/content/events.ts';
import { clueScene } from '../art/clue-scenes.ts';
import { bossScene, eventScene } from '../art/scenes.ts';
import { useModel } from '../model.ts';
import { statsOf } from '../wording/combat.ts';
import { Picture } from './pictures.tsx';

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
      kind={words.events.tones[event.tone]}
      name={words.events.name(event.name)}
      art={eventScene(event)}
    >
      <p>{words.events.text(event.effects)}</p>
      {event.trapMark && <small>{words.events.trapMark}</small>}
    </Face>
  );
}

export function BossFace({ boss }: { boss: Creature }): JSX.Element {
  return (
    <Face
      tone="bad"
      kind={words.creatures.boss}
      name={words.creatures.title(boss)}
      art={bossScene(boss.card?.name ?? '')}
    >
      <p>{words.creatures.power(boss)}</p>
      <small>{words.creatures.numbers(statsOf(useModel().board.value, boss))}</small>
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
    <Face tone="lab" kind={words.clues.subject} name={words.clues.text(clue)} art={clueScene(clue)}>
      {children}
    </Face>
  );
}
