import { matchMaker } from '@colyseus/core';
import type { Player } from '#tests/support/player.ts';

export const serverRoomOf = ({ room }: Player) => matchMaker.getLocalRoomById(room.roomId);

export const serverSocketOf = (player: Player) =>
  serverRoomOf(player).clients.get(player.room.sessionId).ref;
