import { isAscii } from 'node:buffer';
import { type Client, Protocol, type Room } from '@colyseus/core';

/** What the first byte of a MessagePack token says of the bytes that follow it. */
interface Layout {
  /** So many give the length of the data. */
  counted?: number;
  /** Then one names an extension. */
  extension?: boolean;
  /** The length of the data, where it is always the same. */
  fixed?: number;
}

const isShortString = (first: number): boolean => first >= 0xa0 && first <= 0xbf;
const isNumber = (first: number): boolean => first < 0x80 || (first >= 0xca && first <= 0xd3);

function layoutOf(first: number): Layout {
  if (isShortString(first)) return { fixed: first - 0xa0 };
  if (first < 0xc4 || first > 0xdf) return {};
  if (first <= 0xc6) return { counted: 2 ** (first - 0xc4) }; // binary
  if (first <= 0xc9) return { counted: 2 ** (first - 0xc7), extension: true };
  if (first <= 0xd3) return { fixed: 2 ** (first % 4) }; // numbers
  if (first <= 0xd8) return { fixed: 2 ** (first - 0xd4), extension: true };
  if (first <= 0xdb) return { counted: 2 ** (first - 0xd9) }; // long strings
  return { fixed: first % 2 === 0 ? 2 : 4 }; // the heads of long lists and maps
}

/** `undefined`, the shape of a record, and a date. */
const PLAIN_EXTENSIONS = [0x00, 0x72, 0xff];

/** Where the next token starts. Nothing if this one is cut short, or is not plain data. */
function pastToken(frame: Buffer, at: number): number | undefined {
  const { counted = 0, extension = false, fixed = 0 } = layoutOf(frame.readUInt8(at));
  const data = at + 1 + counted + Number(extension);
  if (data > frame.length) return undefined;
  if (extension && !PLAIN_EXTENSIONS.includes(frame.readUInt8(data - 1))) return undefined;
  return data + (counted ? frame.readUIntBE(at + 1, counted) : fixed);
}

/** Past a request's number and a message's type, which Colyseus reads by rules of its own. */
function payloadStart(frame: Buffer): number | undefined {
  let at: number | undefined = 1;
  if (frame[0] === Protocol.ROOM_REQUEST) {
    at = isNumber(frame[at] ?? 0xff) ? pastToken(frame, at) : undefined;
  }
  if (at === undefined || at >= frame.length) return undefined;
  const [first, end] = [frame.readUInt8(at), pastToken(frame, at)];
  const isWord = isShortString(first) && isAscii(frame.subarray(at + 1, end));
  return isWord || isNumber(first) ? end : undefined;
}

const SIGNALS: unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const MESSAGES: unknown[] = [Protocol.ROOM_DATA, Protocol.ROOM_REQUEST];

function isPlain(frame: Buffer): boolean {
  if (!MESSAGES.includes(frame[0])) return SIGNALS.includes(frame[0]);
  let at = payloadStart(frame);
  while (at !== undefined && at < frame.length) at = pastToken(frame, at);
  return at === frame.length;
}

/**
 * Makes a room ignore any frame that is not plain data, before it is unpacked. Colyseus's unpacker
 * lets parts refer to each other, with which a kilobyte stands for more values than can be visited.
 */
export function filterFrames(room: Room): void {
  const inside = room as unknown as { _onMessage(client: Client, frame: Buffer): void };
  const take = inside._onMessage.bind(room);
  inside._onMessage = (client, frame) => {
    if (isPlain(frame)) take(client, frame);
  };
}
