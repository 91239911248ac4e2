import type { ISeatReservation } from '@colyseus/sdk';
import { Player } from './player.ts';

/** The public surface of a server at some address, as an outside program uses it. */
export class Api {
  /** The address has the base path, and no trailing slash. */
  constructor(readonly url: string) {}

  get(path: string) {
    return this.send(path, {});
  }

  post(path: string, body: unknown) {
    const headers = { 'content-type': 'application/json' };
    return this.send(path, { method: 'POST', headers, body: JSON.stringify(body) });
  }

  async send(path: string, request: RequestInit) {
    // A connection kept alive would outlast a restart of the server, and fail the next request.
    const once = { ...request, headers: { ...request.headers, connection: 'close' } };
    const response = await fetch(this.url + path, once);
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    const { status, headers } = response;
    return { status, headers, body: isJson ? JSON.parse(text) : text };
  }

  createTable(settings: object = {}): Promise<{ id: string; watchId: string; token: string }> {
    return this.succeed('/api/tables', { game: 'virus', name: 'Ada', ...settings });
  }

  /** Takes a seat and gives its token. */
  async sit(id: string, name: string): Promise<string> {
    return (await this.succeed(`/api/tables/${id}/seats`, { name })).token;
  }

  /** Connects to a seat, or without a token as a spectator. */
  async connect(id: string, token?: string): Promise<Player> {
    return this.enter(await this.succeed(`/api/tables/${id}/connections`, { token }));
  }

  enter(reservation: ISeatReservation, inMidHandshake?: () => Promise<void>): Promise<Player> {
    return Player.join(this.url, reservation, inMidHandshake);
  }

  private async succeed(path: string, request: object) {
    const { status, body } = await this.post(path, request);
    if (status >= 300) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }
}
