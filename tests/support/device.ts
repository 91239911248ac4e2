import { Api } from './api.ts';

/** What a page does with the API, in a browser that has its player's cookie. */
export class Device extends Api {
  constructor(
    url: string,
    readonly cookie: string,
  ) {
    super(url);
  }

  static async visit(server: Api): Promise<Device> {
    const { headers } = await server.post('/api/player', {});
    return new Device(server.url, headers.get('set-cookie').split(';')[0]);
  }

  /** The same browser, at a server that has been restarted or is another node. */
  at(server: Api): Device {
    return new Device(server.url, this.cookie);
  }

  override send(path: string, request: RequestInit) {
    return super.send(path, { ...request, headers: { ...request.headers, cookie: this.cookie } });
  }

  reserve(id: string) {
    return this.post(`/api/tables/${id}/connections`, { seated: true });
  }

  async play(id: string) {
    return this.enter((await this.reserve(id)).body);
  }

  async yours() {
    return (await this.get('/api/front-page')).body.yours;
  }

  async handOver(...seats: object[]): Promise<string[]> {
    return (await this.post('/api/player/seats', { seats })).body.settled;
  }

  makeCode(id: string, target = {}) {
    return this.post(`/api/tables/${id}/transfers`, target);
  }

  useCode(code: string) {
    return this.post('/api/transfers', { code });
  }
}

/** A lobby of Ada, who hosts, and Grace, each in a browser of her own. */
export async function twoDevices(server: Api, settings = {}) {
  const [ada, grace] = [await Device.visit(server), await Device.visit(server)];
  const { id, watchId } = await ada.createTable({ game: 'tally', ...settings });
  const guestToken = await grace.sit(id, 'Grace');
  return {
    id,
    watchId,
    guestToken,
    ada,
    grace,
    host: await ada.play(id),
    guest: await grace.play(id),
  };
}
