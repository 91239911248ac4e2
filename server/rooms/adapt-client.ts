import { type Client, CloseCode } from '@colyseus/core';

/** Changes two habits of Colyseus for which it has no setting. */
export function adaptClient(client: Client): void {
  // It encodes every patch into one buffer and hands the socket a view of that, so the next patch
  // would overwrite one that is still queued behind a slow connection.
  const send = client.raw.bind(client);
  client.raw = (bytes, ...rest) => send(Buffer.from(bytes), ...rest);

  // It disconnects the sender of a message that it cannot unpack, or whose type it does not know.
  const leave = client.leave.bind(client);
  client.leave = (code, reason) => {
    if (code !== CloseCode.WITH_ERROR) leave(code, reason);
  };
}
