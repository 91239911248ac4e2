import type { ComponentChildren, JSX } from 'preact';
import type { Art } from '#client/stage/art.ts';
import type { Creature, ShownEvent } from '#shared/virus/board.ts';
import type { EventCard } from '#shared/virus/content/events.ts';
import { clueScene } from '../art/clue-scenes.ts';
import { bossScene, eventScene } from '../art/scenes.ts';
import { useModel } from '../model.ts';
import { clueText, eventText } from '../wording/cards.ts';
import { numbersOf, powerText, titleOf } from '../wording/places.ts';
import { Picture } from './pictures.tsx';

const TONES = { bad: 'Bad event', mixed: 'Mixed event', good: 'Good event' };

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
    <Face tone={event.tone} kind={TONES[event.tone]} name={event.name} art={eventScene(event)}>
      <p>{eventText(event.effects)}</p>
      {event.trapMark && <small>Trap mark: every hero lays a trap, if one fits.</small>}
    </Face>
  );
}

export function BossFace({ boss }: { boss: Creature }): JSX.Element {
  return (
    <Face tone="bad" kind="Boss" name={titleOf(boss)} art={bossScene(boss.card?.name ?? '')}>
      <p>{powerText(boss)}</p>
      <small>{numbersOf(useModel().board.value, boss)}</small>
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
    <Face tone="lab" kind="The antidote’s room…" name={clueText(clue)} art={clueScene(clue)}>
      {children}
    </Face>
  );
}
