import { COUNTDOWN_MS } from '#shared/games/virus/limits.ts';
import { Visitor } from '#tests/support/browser.ts';

/** From the front page to a lobby of one's own. */
export async function hostAs(name: string, address: string, viewport?) {
  const host = await Visitor.arrive(address, viewport);
  await host.press(/^Create a table/);
  await host.page.getByLabel('Your name').fill(name);
  await host.press('Create the table');
  await host.sees('Gather your team');
  return host;
}

export function invitationOf(host: Visitor) {
  return host.page.getByLabel('Send this link').inputValue();
}

export async function sitAs(guest: Visitor, name: string) {
  await guest.sees('You are invited');
  await guest.page.getByLabel('Your name').fill(name);
  await guest.press('Take a seat');
  await guest.button('I am ready').waitFor();
  return guest;
}

export async function typeCode(visitor: Visitor, typed: string) {
  await visitor.page.getByLabel('Table code or link').fill(typed);
  await visitor.press('Join');
}

export async function say(visitor: Visitor, text: string) {
  await visitor.page.getByLabel('Message').fill(text);
  await visitor.page.keyboard.press('Enter');
}

export async function readRole(player: Visitor) {
  await player.button('Hold to read your role').click();
  await player.press('I have read it');
}

export async function startClock(wall, players: Visitor[]) {
  for (const player of players) await player.press('Ready');
  await players[0].page.locator('.countdown').waitFor();
  wall.advance(COUNTDOWN_MS);
}

export function timesSeen(visitor: Visitor, text: string | RegExp) {
  return visitor.page.getByText(text).count();
}
