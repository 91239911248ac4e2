import { range, required } from '#shared/lists.ts';
import { MOST_SPECTATORS } from '#shared/table/protocol.ts';
import { drain } from '../clients/colyseus.ts';
import type { Line } from '../clients/line.ts';
import { connect } from '../clients/ours.ts';
import type { Site } from '../site.ts';
import { wholeGames } from './throughput.ts';
import { type Trial, trial } from './trial.ts';

/** One whole game before a full gallery, with no pause between commands. It times the players. */
export async function spectators(site: Site): Promise<Trial> {
  await wholeGames(site, 8, 4);
  const table = required((await site.openTables(1))[0], 'table');
  const gallery: Line[] = [];
  // The players are told of each arrival, which must not pass for news of a command.
  await table.aside(async (players) => {
    for (const _ of range(MOST_SPECTATORS)) {
      gallery.push(await connect(site.server.address, table.id));
    }
    await Promise.all(players.map(drain));
  });
  const result = await trial(site.server, [table], (latencies) =>
    table.playTo(Number.POSITIVE_INFINITY, latencies),
  );
  // It fails if the server has dropped any of them.
  await Promise.all(gallery.map(drain));
  return result;
}
