import { describe, expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { HOST_GRACE_MS } from '#server/table/seats/presence.ts';
import { OWNER_AWAY_MINUTES } from '#shared/table/codes.ts';
import { DISMISSALS } from '#shared/table/protocol.ts';
import { Device, twoDevices } from '#tests/support/device.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { failed, ofSeats, tallyServer } from '#tests/support/tally-table.ts';

const GRACE = { seat: 1, name: 'Grace' };
const codeOf = async (answer) => (await answer).body.code;

async function game() {
  const { server, wall } = await tallyServer();
  const table = await twoDevices(server);
  await table.host.ask('start');
  await table.guest.until(() => table.guest.seat.view);
  return { server, wall, ...table, spare: await Device.visit(server) };
}

async function graceAway() {
  const table = await game();
  await table.guest.drop(table.host);
  return table;
}

describe('a player’s own code', () => {
  test('takes the seat off the old device’s list, though that is closed, and tells nobody', async () => {
    const { id, grace, guest, host, spare } = await game();
    const code = await codeOf(grace.makeCode(id));
    await guest.drop(host);
    await spare.useCode(code);
    expect([await grace.yours(), await spare.yours()]).toMatchObject([[], [{ id }]]);
    expect(await grace.reserve(id)).toMatchObject(failed(401, 'wrongToken'));
    expect((await spare.play(id)).seat).toEqual(guest.seat);
    expect(ofSeats(host, 'reissued')).toEqual([undefined, undefined]);
  });

  test('is refused in a browser that has another seat there, and is not spent', async () => {
    const { id, ada, grace, host, guest, spare } = await game();
    const code = await codeOf(grace.makeCode(id));
    expect(await ada.useCode(code)).toMatchObject(failed(409, 'alreadySeated'));
    expect((await ada.play(id)).seat).toEqual(host.seat);
    expect((await spare.useCode(code)).status).toBe(200);
    expect(await guest.closed).toBe(DISMISSALS.movedToAnotherDevice);
  });

  test('only leads to the table in the browser that made it', async () => {
    const { id, grace, guest, spare } = await game();
    const code = await codeOf(grace.makeCode(id));
    expect((await grace.useCode(code)).body).toEqual({ id });
    expect(await guest.say('Still here')).toEqual({ ok: true });
    expect((await spare.useCode(code)).status).toBe(200);
  });

  test('used by a program leaves the seat with no browser', async () => {
    const { server, id, grace } = await game();
    await server.post('/api/transfers', { code: await codeOf(grace.makeCode(id)) });
    expect(await grace.reserve(id)).toMatchObject(failed(401, 'wrongToken'));
  });
});

describe('a host’s code', () => {
  test('gives an absent player’s seat to a new device, once, and the table is told twice', async () => {
    const { server, id, ada, host, guest, spare } = await graceAway();
    const code = await codeOf(ada.makeCode(id, GRACE));
    await host.settle();
    expect(host.table.seats[1]).toMatchObject({ hostCode: { host: 'Ada', number: 1 } });
    expect(host.table.seats[1].reissued).toBeUndefined();

    await spare.useCode(code);
    expect((await spare.play(id)).seat).toEqual(guest.seat);
    expect(await (await Device.visit(server)).useCode(code)).toMatchObject(
      failed(404, 'unknownSeatCode'),
    );
    const latecomer = await (await server.restart()).connect(id);
    expect(ofSeats(latecomer, 'reissued')).toEqual([undefined, { host: 'Ada', number: 1 }]);
  });

  test('is told to the old device wherever it comes back, until it has the seat again', async () => {
    const { server, id, ada, grace, guestToken, spare } = await graceAway();
    await grace.post('/api/player/hidden', { id });
    await spare.useCode(await codeOf(ada.makeCode(id, GRACE)));
    expect(await grace.yours()).toMatchObject([{ id, displaced: true }]);
    for (const answer of [
      await grace.reserve(id),
      await grace.post(`/api/tables/${id}/held-seat`, {}),
      await server.post(`/api/tables/${id}/connections`, { token: guestToken }),
    ])
      expect(answer).toMatchObject(failed(401, 'seatReissued'));

    await grace.useCode(await codeOf(ada.makeCode(id, GRACE)));
    expect((await grace.yours()).map((one) => one.displaced)).toEqual([undefined]);
    expect(await spare.yours()).toMatchObject([{ id, displaced: true }]);
  });

  test('is told to an old device that has only a stored token', async () => {
    const { server } = await tallyServer();
    const [ada, grace] = [await Device.visit(server), await Device.visit(server)];
    const { id } = await ada.createTable({ game: 'tally' });
    const token = await server.sit(id, 'Grace');
    await server.post('/api/transfers', { code: await codeOf(ada.makeCode(id, GRACE)) });
    await grace.handOver({ id, token, openedAt: 1 });
    expect(await grace.yours()).toMatchObject([{ id, displaced: true }]);
    expect(await grace.reserve(id)).toMatchObject(failed(401, 'seatReissued'));
  });

  test('does not work in the host’s own browser', async () => {
    const { id, ada } = await graceAway();
    const code = await codeOf(ada.makeCode(id, GRACE));
    expect(await ada.useCode(code)).toMatchObject(failed(409, 'alreadySeated'));
  });

  test('stops working for good when the player comes back, who learns of it', async () => {
    const { id, ada, grace, host, spare } = await graceAway();
    const code = await codeOf(ada.makeCode(id, GRACE));
    const back = await grace.play(id);
    expect(back.table.seats[1].hostCode).toEqual({ host: 'Ada', number: 1 });
    expect(await spare.useCode(code)).toMatchObject(failed(404, 'unknownSeatCode'));
    await back.drop(host);
    expect(await spare.useCode(code)).toMatchObject(failed(404, 'unknownSeatCode'));
  });

  test('is only for the host to make, and only for a person who is away', async () => {
    const { server } = await tallyServer();
    const { id, ada, grace, host, guest } = await twoDevices(server);
    await host.ask('addBot');
    for (const [device, target, status, code] of [
      [grace, { seat: 0 }, 403, 'notHost'],
      [await Device.visit(server), GRACE, 401, 'wrongToken'],
      [ada, GRACE, 409, 'notAbsent'],
      [ada, { seat: 0 }, 409, 'notAbsent'],
      [ada, { seat: 2 }, 409, 'notAPlayer'],
      [ada, { seat: 9 }, 409, 'notAPlayer'],
      [ada, { seat: 1, name: 'Alan' }, 409, 'seatChanged'],
    ])
      expect(await device.makeCode(id, target)).toMatchObject(failed(status, code));
    await guest.settle();
    expect(ofSeats(guest, 'hostCode')).toEqual([undefined, undefined, undefined]);
  });

  test.for(['lobby', 'game'])(
    'for the owner’s seat in a %s is not made over a reload',
    async (when) => {
      const { server, wall } = await tallyServer();
      const { id, grace, host, guest } = await twoDevices(server);
      wall.advance(OWNER_AWAY_MINUTES * 60_000);
      if (when === 'game') for (const request of ['start', 'pause']) await host.ask(request);
      await host.drop(guest);
      wall.advance(HOST_GRACE_MS);
      await guest.until(() => guest.table.host === 1);
      expect(await grace.makeCode(id, { seat: 0 })).toMatchObject(failed(409, 'ownerJustLeft'));
      wall.advance(OWNER_AWAY_MINUTES * 60_000);
      expect(await grace.makeCode(id, { seat: 0 })).toMatchObject({ status: 201 });
    },
  );

  test('is refused once no more old devices could be told', async () => {
    lowerLimit(LIMITS.perTable, 'hostCodes', 1);
    const { id, ada, spare } = await graceAway();
    await spare.useCode(await codeOf(ada.makeCode(id, GRACE)));
    expect(await ada.makeCode(id, GRACE)).toMatchObject(failed(409, 'tooManyHostCodes'));
  });
});
