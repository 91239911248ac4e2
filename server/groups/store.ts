import type { Bookmark } from '#server/players/store.ts';
import type { StoredTable } from '#server/table/journal/store.ts';
import type { GroupLine, OwnGroup } from '#shared/table/groups.ts';

export interface StoredMember {
  id: string;
  playerHash: string;
  name: string;
  /** The member with the lowest is the host. */
  rank: number;
  seenAt: number;
  /** One who is blocked is no member, and cannot become one. */
  blocked: boolean;
}

export interface StoredGroup {
  /** A code that leads members to the group, and lets nobody join. */
  id: string;
  invitation: string;
  name: string;
  voiceLink?: string;
}

export interface GroupStore {
  createGroup(group: StoredGroup, members: readonly StoredMember[]): Promise<void>;
  /** By its id, or any invitation that it has had. */
  findGroup(code: string): Promise<StoredGroup | undefined>;
  changeGroup(
    id: string,
    changes: Partial<Pick<StoredGroup, 'name' | 'invitation' | 'voiceLink'>>,
  ): Promise<void>;
  countInvitations(id: string): Promise<number>;
  /** Its tables stay. */
  deleteGroup(id: string): Promise<void>;
  /** Those that no member has been at since. */
  groupsIdleSince(time: number, limit: number): Promise<string[]>;
  /** The one that the player was at last comes first. Members seen after `hereSince` count as there. */
  groupsOf(playerHash: string, hereSince: number): Promise<OwnGroup[]>;

  /** By rank, those who are blocked too. */
  membersOf(id: string): Promise<StoredMember[]>;
  /** It does nothing if that player has a row there already. */
  addMember(id: string, member: StoredMember): Promise<void>;
  changeMember(
    id: string,
    member: string,
    changes: Partial<Pick<StoredMember, 'name' | 'rank' | 'seenAt' | 'blocked'>>,
  ): Promise<void>;
  deleteMember(id: string, member: string): Promise<void>;

  /** Oldest first. */
  groupChat(id: string): Promise<GroupLine[]>;
  /** Deletes the oldest, past the limit. */
  addGroupLine(id: string, line: GroupLine): Promise<void>;
  deleteGroupLine(id: string, line: string): Promise<void>;

  /** Those that have not ended, lobbies last, each with the token of this player's seat there. */
  openGroupTables(
    id: string,
    playerHash: string,
    limit: number,
  ): Promise<{ table: StoredTable; tokenHash?: string }[]>;
  groupResults(
    id: string,
    limit: number,
    before?: Bookmark,
  ): Promise<{ table: StoredTable; endedAt: number }[]>;
}
