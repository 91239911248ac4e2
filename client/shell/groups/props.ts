import type { GroupView, Member } from '#shared/table/groups.ts';

/** What each panel of a group's page is given. */
export interface GroupProps {
  group: GroupView;
  me: Member;
  isHost: boolean;
  /** Sends a change, and then shows the group as it has become. */
  change(route: string, body?: object): Promise<void>;
}
