import { schema, t } from '@colyseus/schema';
import type { Tone } from '../content/events.ts';
import type { PromptKind } from '../prompts.ts';

export const EventSchema = schema({
  name: t.string(),
  tone: t.string<Tone>(),
  trapMark: t.boolean(),
  effects: t.map('int8'),
});

export const AntidoteSchema = schema({
  cell: t.string().optional(),
  carrier: t.uint8().optional(),
});

/** A clue kept in secret (V-73). Its id is its place in the list, and says nothing of its face. */
export const HiddenClueSchema = schema({
  id: t.uint8(),
  seat: t.uint8(),
  place: t.string<'held' | 'faceUp' | 'gone'>(),
  claim: t.uint8().optional(),
  /** Every clue that it has ever been claimed to be. */
  claimed: t.array('uint8'),
  /** The token on the map rests on its claim (V-75). */
  underToken: t.boolean(),
  /** What it is, once it has been turned face up or the game has ended. */
  clue: t.uint8().optional(),
});

export const AwaitedSchema = schema({
  seat: t.uint8(),
  kind: t.string<PromptKind>(),
  since: t.float64(),
});
