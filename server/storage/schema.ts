/** The tables of the database. Columns that hold structures hold them as JSON text. */
export interface Database {
  tables: {
    id: string;
    watch_id: string;
    game: string;
    seed: string;
    created_at: string;
    status: string;
    listed: number;
    /** The rest of what can be said of it without loading it. */
    summary: string;
  };
  journal: {
    table_id: string;
    sequence: number;
    version: number;
    time: number;
    input: string;
    facts: string;
    patches: string;
    refusal: string | null;
    saved_at: number;
    checksum: number;
  };
  snapshots: {
    table_id: string;
    sequence: number;
    version: number;
    state: string;
    checksum: number;
  };
  /** A stretch of a finished game's journal, from `first` to `last`. The game's final one has its snapshot. */
  archives: {
    table_id: string;
    first: number;
    last: number;
    steps: number;
    refusals: number;
    bytes: number;
    saved_at: number;
    checksum: number;
    snapshot: Uint8Array | null;
    entries: Uint8Array;
  };
  chat: {
    table_id: string;
    /** The order of the lines of both channels together. */
    position: number;
    number: number;
    channel: string;
    name: string;
    text: string;
    player_hash: string | null;
  };
  /** Every code that has replaced a table's id as its invitation. */
  invitations: { code: string; table_id: string };
  transfers: {
    code_hash: string;
    table_id: string;
    token_hash: string;
    expires_at: number;
    by_host: number;
  };
  /** Follows from the tables' states, but for what the player has opened and hidden. */
  player_tables: {
    player_hash: string;
    table_id: string;
    token_hash: string;
    displaced: number;
    done: number;
    hidden: number;
    opened_at: number;
  };
  /** It refers to no table, so that a campaign outlives the games that are deleted. */
  wins: { player_hash: string; game: string; name: string };
  results: {
    table_id: string;
    player_hash: string;
    game: string;
    difficulty: string;
    seat: number;
    result: string;
    ended_at: number;
  };
  daily_games: {
    table_id: string;
    entry: string;
    game: string;
    day: string;
    seats: number;
    /** How many of its players had begun that deal before, and how many had not. */
    veterans: number;
    newcomers: number;
    score: number | null;
    result: string | null;
  };
  daily_attempts: {
    player_hash: string;
    game: string;
    day: string;
    table_id: string;
    seat: number;
    name: string;
    named: number;
  };
  groups: { id: string; invitation: string; name: string; voice_link: string };
  group_codes: { code: string; group_id: string };
  group_members: {
    group_id: string;
    player_hash: string;
    id: string;
    name: string;
    rank: number;
    seen_at: number;
    blocked: number;
  };
  group_chat: {
    id: string;
    group_id: string;
    position: number;
    member: string;
    name: string;
    text: string;
  };
  /** `since` is when the table joined the group, and later when it ended. */
  group_tables: { table_id: string; group_id: string; ended: number; since: number };
  player_codes: { code_hash: string; player_hash: string; sealed_key: string; expires_at: number };
  push_subscriptions: {
    endpoint: string;
    player_hash: string;
    p256dh: string;
    auth: string;
    site: string;
    renewed_at: number;
  };
  deleted_codes: { code_hash: string };
  secrets: { name: 'daily' | 'push'; value: string };
  /** These two are a cluster's, and no part of a backup. `heard_at` is in the database's seconds. */
  nodes: { id: string; heard_at: number };
  owners: { table_id: string; node_id: string };
}

/** What belongs to one game, and goes with it. */
export const CHILD_TABLES = [
  'journal',
  'snapshots',
  'archives',
  'chat',
  'transfers',
  'player_tables',
  'invitations',
  'results',
  'daily_games',
  'daily_attempts',
  'group_tables',
] as const;

/** The rest of what a backup holds, each after any that it refers to. */
export const SITE_TABLES = [
  'secrets',
  'deleted_codes',
  'wins',
  'groups',
  'group_codes',
  'group_members',
  'group_chat',
  'player_codes',
  'push_subscriptions',
] as const;
