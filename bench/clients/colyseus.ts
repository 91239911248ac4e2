import { Protocol } from '@colyseus/core';
import { Room } from '@colyseus/sdk';
import type { Step } from '../replayed-game.ts';
import { Line } from './line.ts';

export interface SeatReservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** The end of an answer that is `{ok: true}` in MessagePack. */
const ACCEPTED = Buffer.from([0xa2, ...Buffer.from('ok'), 0xc3]);

let lastFrame = new Uint8Array();
/** The SDK makes the frames, so that they are those that a browser sends. */
const sdk = new Room('bench');
Object.assign(sdk, {
  connection: {
    isOpen: true,
    send(frame: Uint8Array) {
      lastFrame = Uint8Array.from(frame);
    },
  },
});

export function requestFrame(type: string, payload?: object): Uint8Array {
  // The answer will come to another socket, so this request is left to lapse.
  sdk.request(type, payload, { timeout: 0 }).catch(() => {});
  return lastFrame;
}

const commandFrames = new WeakMap<Step, Uint8Array>();

export function commandFrame(step: Step): Uint8Array {
  const frame = commandFrames.get(step) ?? requestFrame('command', step.request);
  commandFrames.set(step, frame);
  return frame;
}

export function isAnswer(frame: Buffer): boolean {
  return frame[0] === Protocol.ROOM_RESPONSE;
}

/** It throws on an answer that is a refusal. */
export function isAcceptance(frame: Buffer): boolean {
  if (!isAnswer(frame)) return false;
  if (frame.subarray(-ACCEPTED.length).equals(ACCEPTED)) return true;
  throw new Error(`A request was refused: ${frame.toString('latin1')}`);
}

export function isMessage(frame: Buffer, type: string): boolean {
  return frame[0] === Protocol.ROOM_DATA && frame.toString('latin1', 2, 2 + type.length) === type;
}

export async function join(address: string, seat: SeatReservation): Promise<Line> {
  const line = new Line(
    `ws://${address}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`,
  );
  await line.next((frame) => frame[0] === Protocol.JOIN_ROOM);
  line.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return line;
}

/** Resolves once a client has all that the server had sent it. */
export async function drain(line: Line): Promise<void> {
  line.send(Uint8Array.of(Protocol.PING));
  await line.next((frame) => frame[0] === Protocol.PING);
}
