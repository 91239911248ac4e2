/** What the server takes from the network. All are far above real play; docs/hosting.md lists them. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  /** The largest real command is under 1 KB. */
  messageBytes: 64 * 1024,
  /** What may wait to be sent on one connection. A whole late board is about 20 KB. */
  backlogBytes: 1024 * 1024,
  /** For the whole of a request to arrive. */
  requestMs: 15_000,
  /** Each socket is pinged this often, so that no proxy takes it for idle. Two missed end it. */
  pingMs: 3000,
  sockets: 50_000,
  /** A school or a games club is one address. All but `connections` are for each minute. */
  perAddress: {
    requests: 6000,
    newTables: 120,
    replays: 300,
    wrongCodes: 60,
    groupChanges: 120,
    playerChanges: 60,
    connections: 600,
  },
  /**
   * What one address may store in a day: past the first it gets no new table, and past the second it
   * can do nothing more at the tables that it has. A game is half a megabyte until it is archived.
   */
  bytesADay: { newTables: 200e6, play: 400e6 },
  /**
   * One table's journal. It is ended at so many steps or bytes, which a replay file can still hold.
   * `afterTheEnd` are further steps, such as changes of host. Later refusals are kept only in memory.
   * `hostCodes` counts those that were used, as each leaves a device to be told.
   */
  perTable: {
    steps: 50_000,
    bytes: 48e6,
    afterTheEnd: 500,
    refusals: 100,
    hostCodes: 50,
    blocked: 50,
    invitations: 20,
    gameChanges: 10,
  },
  /** `tables` is how many unfinished ones its page lists. */
  perGroup: { members: 50, blocked: 50, invitations: 20, chatLines: 200, tables: 20 },
  perPlayer: { groups: 20, notifiedDevices: 5 },
  /** For each size of team. */
  dailyRows: 20,
  /** How many messages one connection may send in a burst, and on average each second. */
  perConnection: {
    requests: { burst: 60, perSecond: 20 },
    chat: { burst: 8, perSecond: 1 },
    /** Frames of any kind. One who goes on past the refusals of the other two is dropped. */
    frames: { burst: 2000, perSecond: 200 },
  },
};
