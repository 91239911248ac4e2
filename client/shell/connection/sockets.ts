import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { addressOf } from '../router.ts';

/** Some proxies neither pass an upgrade on nor refuse it. A reservation lapses soon after this. */
const OPENING_MS = 12_000;

export function openSocket(reservation: SeatReservation): Promise<Room> {
  const opening = new Client(addressOf('')).consumeSeatReservation(reservation);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('The socket did not open'));
      opening.then((room) => room.leave(), reject);
    }, OPENING_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
