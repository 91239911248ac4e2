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
  chat: {
    table_id: string;
    /** The order of the lines of both channels together. */
    position: number;
    number: number;
    channel: string;
    name: string;
    text: string;
  };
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
  deleted_codes: { code_hash: string };
  secrets: { name: 'daily'; value: string };
  /** These two are a cluster's, and no part of a backup. `heard_at` is in the database's seconds. */
  nodes: { id: string; heard_at: number };
  owners: { table_id: string; node_id: string };
}
