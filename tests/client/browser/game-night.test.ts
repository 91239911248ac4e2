import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { audit } from './audit.ts';
import { say } from './people.ts';

const serve = (setup = {}) =>
  startTestServer({
    wall: new ManualClock(Date.UTC(2027, 0, 8)),
    clientDirectory: BUILT_CLIENT,
    ...setup,
  });

async function join(link, name, device) {
  const member = await Visitor.arrive(link, device);
  await member.page.getByLabel('Your name').fill(name);
  await member.press('Join the group');
  await member.sees('Tables under way');
  return member;
}

async function giveUp(player, ...presses) {
  await player.press('Menu', ...presses);
  await player.page.keyboard.press('Escape');
}

browserTest(
  'three people and a spectator play two games on one link, and find both after a restart',
  async () => {
    const server = await serve({ tablePassword: 'open sesame' });
    const ada = await Visitor.arrive(server.url);
    await ada.press('Start a group');
    await ada.page.getByLabel('Name of the group').fill('<i>Fridays</i>');
    await ada.page.getByLabel('Your name').fill('Ada');
    await ada.press('Create the group');
    await ada.page.getByLabel('The server’s password').fill('open sesame');
    await audit(ada, 'password', DESKTOP);
    await ada.press('Go on');
    const link = await ada.page.getByLabel('The group’s link').inputValue();
    await ada.page.getByLabel('Link to your voice call').fill('meet.example/fridays');
    await ada.press('Save');
    const [grace, alan] = [await join(link, 'Grace', PHONE), await join(link, 'Alan', DESKTOP)];
    const people = [ada, grace, alan];
    expect(await grace.link('Join the voice call').getAttribute('href')).toBe(
      'https://meet.example/fridays',
    );
    await say(grace, 'Cards first?');
    await ada.sees('Cards first?');
    await ada.sees('3 of 3 here now');

    await ada.press(/^After the Virus/);
    await ada.sees('Your group: <i>Fridays</i>');
    await grace.button('Join').waitFor();
    await audit(grace, 'group', PHONE);
    for (const member of [grace, alan]) await member.press('Join');
    await ada.sees('Seats 3/3');
    await audit(ada, 'group lobby', DESKTOP);
    const watchLink = await ada.page.getByLabel('Watch link').inputValue();
    const spectator = await Visitor.arrive(watchLink);
    await ada.press('Start the game');
    for (const player of people) await giveUp(player, 'Give up the mission', /^It is lost once/);
    for (const one of [...people, spectator]) await one.sees('The group gave up.');

    await grace.press('Play something else');
    await audit(grace, 'something else', PHONE);
    await grace.press(/^Zombie Plague/);
    await alan.sees('The table goes on to Zombie Plague');
    await alan.picture('going on');
    for (const one of [...people, spectator]) await one.sees('Gather the survivors');
    await ada.press('Start the game');
    await giveUp(alan, 'Concede', /^Your side loses/);
    await spectator.button('Replay').waitFor();

    for (const one of [...people, spectator]) await one.page.goto('about:blank');
    await server.restart({ port: server.port });
    await grace.page.goto(server.url);
    await grace.link(/Won.*Zombie Plague/).waitFor();
    await audit(grace, 'returning', PHONE);
    await grace.follow('History and record');
    await grace.link(/Lost.*Ada, Grace, Alan.*After the Virus/).waitFor();
    expect(await grace.page.getByRole('table', { name: 'Zombie Plague' }).innerText()).toMatch(
      /Standard deck\s+1\s+1/,
    );
    await audit(grace, 'history', PHONE);

    await ada.page.goto(link);
    const results = ada.page.getByRole('region', { name: 'Past results' }).getByRole('link');
    await expect.poll(() => results.count(), { timeout: 30_000 }).toBe(2);
    await ada.press('Manage members');
    await audit(ada, 'group', DESKTOP);
    await ada.follow(/After the Virus/);
    await ada.button('Summary').waitFor();
  },
);

browserTest('a player moves to a second device and back, and erases their history', async () => {
  const server = await serve();
  const laptop = await Visitor.arrive(server.url);
  await laptop.page
    .getByRole('region', { name: 'After the Virus' })
    .getByRole('button', { name: /^Play solo/ })
    .click();
  await laptop.button('Menu').waitFor();
  const linkFrom = async (device) => {
    await device.page.goto(server.url);
    await device.follow('Your history and devices');
    await device.press('Play on another device too');
    return device.page.getByLabel('Or send yourself this link').inputValue();
  };

  const phone = await Visitor.arrive(await linkFrom(laptop), PHONE);
  await audit(laptop, 'devices', DESKTOP);
  await phone.press('Bring my games here');
  const { y, height } = await phone.link('Your move').boundingBox();
  expect(y + height).toBeLessThan(PHONE.height / 2);
  await audit(phone, 'your move', PHONE);
  await laptop.press('Forget me on this device', /^If this is your only device/);
  await laptop.sees('No listed game is being played.');
  expect(await laptop.link('Your move').count()).toBe(0);

  await phone.follow('Your move');
  await giveUp(phone, 'Give up the mission', /^It is lost once/);
  await phone.sees('The group gave up.');
  await laptop.page.getByLabel('Table code or link').fill(await linkFrom(phone));
  await laptop.press('Join', 'Bring my games here');
  await laptop.link(/Lost.*After the Virus/).waitFor();

  await phone.press('Erase my history', /^It cannot be undone/);
  await phone.sees('No finished games yet.');
  await laptop.link(/Lost.*After the Virus/).waitFor({ state: 'detached' });
});
