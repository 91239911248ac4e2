// Puts a load on a server. It has a process of its own, so that its work is not taken for the server's delay.
import { setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { range } from '#shared/lists.ts';
import { isAcceptance, isAnswer, requestFrame } from './clients/colyseus.ts';
import { type Line, post } from './clients/line.ts';
import { connect } from './clients/ours.ts';
import { LIVE_VIRUS, tokenOf } from './replayed-game.ts';

export interface Orders {
  address: string;
  load: 'bots' | 'rejoin' | 'replay';
  /** The stored tables, or how many to make. */
  ids: string[];
  tables?: number;
}

const { address, load, ids, tables = 0 }: Orders = JSON.parse(await text(process.stdin));
// With two cores, the server and the person who is timed come first.
setPriority(19);

async function ask(host: Line, ...types: string[]): Promise<void> {
  for (const type of types) {
    host.send(requestFrame('table', { type }));
    isAcceptance(await host.next(isAnswer));
  }
}

async function startBots(): Promise<void> {
  const hosts: Line[] = [];
  for (const _ of range(tables)) {
    const settings = { game: LIVE_VIRUS, name: 'Visitor', botPace: 'instant' };
    const { id, token } = await post<{ id: string; token: string }>(
      address,
      '/api/tables',
      settings,
    );
    const host = await connect(address, id, token);
    await ask(host, 'addBot', 'addBot', 'addBot', 'standIn');
    hosts.push(host);
  }
  for (const host of hosts) {
    await ask(host, 'start');
    await host.close();
  }
}

/** It tries again after a reset, as a tab does. */
function rejoin(id: string, seat: number, tries = 3): Promise<Line> {
  const joining = connect(address, id, tokenOf(seat));
  return tries > 1 ? joining.catch(() => rejoin(id, seat, tries - 1)) : joining;
}

const LOADS = {
  bots: startBots,
  rejoin: () => Promise.all(ids.flatMap((id) => range(4).map((seat) => rejoin(id, seat)))),
  async replay() {
    const response = await fetch(`http://${address}/api/tables/${ids[0]}/replay`);
    if (!response.ok) throw new Error(`The replay answered ${response.status}`);
    await response.arrayBuffer();
  },
};

console.log('ready');
await LOADS[load]();
console.log('done');
// Its connections stay until it is ended.
setInterval(() => undefined, 60_000);
