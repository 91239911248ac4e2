// A group as its members are told of it.
import type { Listing } from './listing.ts';

export const GROUP_NAME_LIMIT = 40;
export const VOICE_LINK_LIMIT = 300;
export const GROUP_RESULTS_SHOWN = 5;

/** A page of the group, or of one of its tables, says so often that its player is there. */
export const HERE_EVERY_MS = 10_000;

export interface Member {
  /** It stands for the player in this group alone. */
  id: string;
  name: string;
  here: boolean;
}

export interface GroupLine {
  id: string;
  member: string;
  name: string;
  text: string;
}

export interface GroupTable extends Listing {
  /** The member has a seat there. */
  seated?: true;
}

export interface GroupResult extends Listing {
  endedAt: number;
}

/** All that one who has the link is told before joining. */
export interface GroupInvitation {
  name: string;
  memberCount: number;
}

export interface GroupView {
  name: string;
  /** The code of the link that lets people join. */
  invitation: string;
  voiceLink?: string;
  /** The id of the member who asks. */
  me: string;
  /** The first is the host. */
  members: Member[];
  /** Only the host is told. */
  blocked: Member[];
  tables: GroupTable[];
  /** The latest, of which the first is the newest. */
  results: GroupResult[];
  /** Oldest first. */
  chat: GroupLine[];
}

/** A group on its member's front page. */
export interface OwnGroup {
  invitation: string;
  name: string;
  /** How many of the others are there now. */
  here: number;
}

/** As people paste it, with or without its scheme. Nothing unless it is a plain https address. */
export function readVoiceLink(typed: string): string | undefined {
  const text = typed.trim().replace(/^<(.*)>$/, '$1');
  const link = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  const isPlain = /^https:\/\/[^\s\p{Cc}/\\@?#]+\.[^\s\p{Cc}/\\@?#]+([/?#][^\s\p{Cc}]*)?$/iu.test(
    link,
  );
  return isPlain && link.length <= VOICE_LINK_LIMIT ? link : undefined;
}
