import { expect, test } from 'vitest';
import { NAME_LIMIT } from '#shared/table/text.ts';
import { failed, ofSeats, tallyLobby } from '#tests/support/tally-table.ts';

/** The names of new players, as those at the table and as visitors are shown them. */
async function seated(...names) {
  const { server, id, host } = await tallyLobby();
  await host.ask('setOptions', { options: { seats: 2 + names.length } });
  for (const name of names) await server.sit(id, name);
  await host.clock();
  const latecomer = await server.connect(id);
  const { seats } = (await server.get(`/api/tables/${id}`)).body;
  expect(ofSeats(host, 'name')).toEqual(seats.map(({ name }) => name));
  expect(latecomer.table.seats).toEqual(host.table.seats);
  return ofSeats(host, 'name').slice(2);
}

const CHARACTERS = ['x', 'ж', '李', '한', 'ش', 'कि', 'น้ำ', '𠮷', '🇧🇷', '👩🏽‍🔬', '👨‍👩‍👧‍👦', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'];

test('a name is 1 to 24 characters of any script, emoji included', async () => {
  const names = CHARACTERS.flatMap((one) => [one, one.repeat(NAME_LIMIT)]);
  expect(await seated(...names)).toEqual(names);
});

test('a blank or longer name gets a 400 that gives the limit, from either route', async () => {
  const { server, id } = await tallyLobby();
  const longer = CHARACTERS.map((one) => one.repeat(NAME_LIMIT + 1));
  for (const name of ['', ' \t\n', '\u3000', '\u200d', '\u3164', ...longer]) {
    for (const path of ['/api/tables', `/api/tables/${id}/seats`]) {
      const answer = await server.post(path, { game: 'tally', name });
      expect(answer, name).toMatchObject(failed(400, 'badName'));
      expect(answer.body.error.message).toContain('1 to 24 characters');
    }
  }
});

test('a name is text, and is neither escaped nor stripped', async () => {
  const names = ['<b>Bo</b> &amp;', '__proto__', `'); "$&" %s`, '0'];
  expect(await seated(...names)).toEqual(names);
});

test('half an emoji, as a cut string ends, garbles nobody’s table', async () => {
  expect(await seated('Bo\ud83d', '\udc69Cy', 'Di')).toEqual(['Bo\ufffd', '\ufffdCy', 'Di']);
});

test.for([
  ['in case', 'Zoë', 'ZOË', 'ZOË (2)'],
  ['in spaces', 'Bo Li', ' Bo   Li ', 'Bo Li (2)'],
  ['in how an accent is written', 'Zoë', 'Zoe\u0308', 'Zoë (2)'],
  ['in an invisible mark', 'Bo', 'B\u200bo', 'B\u200bo (2)'],
  ['in an invisible letter', 'Bo', 'Bo\u3164', 'Bo\u3164 (2)'],
  ['not at all', '🧪', '🧪', '🧪 (2)'],
])('two names that differ %s are told apart', async ([_, first, second, shown]) => {
  expect(await seated(first, second)).toEqual([first, shown]);
});

test('a number that is taken is passed over, and names that differ get none', async () => {
  const names = await seated('Ada (2)', 'Ada', 'Adà', '🧪', '🧬');
  expect(names).toEqual(['Ada (2)', 'Ada (3)', 'Adà', '🧪', '🧬']);
});
