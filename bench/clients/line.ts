import { once } from 'node:events';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

const open = new Set<Line>();

/** One client's socket. It decodes no state, so that one process can stand for thousands. */
export class Line {
  onFrame: (frame: Buffer) => void = () => {};
  private readonly socket: WebSocket;
  private wire: Socket | undefined;
  private isLeaving = false;

  constructor(url: string) {
    this.socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    open.add(this);
    this.socket.on('message', (frame: Buffer) => this.onFrame(frame));
    this.socket.once('close', (code) => {
      if (!this.isLeaving) throw new Error(`The server has dropped a client, with code ${code}`);
    });
    this.socket.once('upgrade', ({ socket }) => {
      this.wire = socket;
    });
  }

  /** With WebSocket's framing, and without TCP's. */
  get bytesReceived(): number {
    return this.wire?.bytesRead ?? 0;
  }

  send(frame: Uint8Array | string): void {
    this.socket.send(frame);
  }

  /** Passes over frames until one is wanted. */
  next(isWanted: (frame: Buffer) => boolean): Promise<Buffer> {
    return new Promise((resolve) => {
      const look = (frame: Buffer): void => {
        if (!isWanted(frame)) return;
        this.socket.off('message', look);
        resolve(frame);
      };
      this.socket.on('message', look);
    });
  }

  async close(): Promise<void> {
    this.isLeaving = true;
    this.socket.terminate();
    await once(this.socket, 'close');
    open.delete(this);
  }

  /** Before a server is stopped, so that its going is not taken for a fault. */
  static async closeAll(): Promise<void> {
    await Promise.all([...open].map((line) => line.close()));
  }
}

export async function post<Answer>(address: string, path: string, body: object): Promise<Answer> {
  const response = await fetch(`http://${address}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Answer;
}
