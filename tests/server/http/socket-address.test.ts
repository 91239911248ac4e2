import { expect, test } from 'vitest';
import { isSameSite, sameSiteSockets } from '#server/http/origin.ts';
import { fullSocketAddress } from '#server/http/socket-address.ts';

test.each([
  ['/node/1', '', 'lab.example:8080/node/1'],
  ['/node/1', '/lab', 'lab.example:8080/lab/node/1'],
  ['/lab/node/1', '/lab', 'lab.example:8080/lab/node/1'],
  ['/label', '/lab', 'lab.example:8080/lab/label'],
  [':2568', '/lab', 'lab.example:2568/lab'],
  ['one.lab.example', '', 'one.lab.example'],
])('the sockets of a node at %s, under "%s", are at %s', (address, basePath, full) => {
  expect(fullSocketAddress(address, 'lab.example:8080', basePath)).toBe(full);
});

test.each([
  ['https://lab.example', 'lab.example:2568', true],
  ['https://lab.example', 'one.lab.example', true],
  ['https://lab.example', 'otherlab.example', false],
  ['https://other.example', 'one.lab.example', false],
  ['null', 'lab.example', false],
])('a page of %s and a socket at %s are of one site: %s', (origin, host, same) => {
  expect(isSameSite({ origin, host })).toBe(same);
});

test('a Host header cannot add to the content security policy', () => {
  expect(sameSiteSockets('lab.example:80')).toContain('wss://*.lab.example:*');
  expect(sameSiteSockets('x; script-src *')).toBe('');
});
