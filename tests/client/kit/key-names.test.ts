import { expect, test } from 'vitest';
import { isBrowserCommand, namesOf } from '#client/kit/controls/key-names.ts';

const press = (key, code, held = {}) => ({
  key,
  code,
  shiftKey: false,
  altKey: false,
  ctrlKey: false,
  metaKey: false,
  ...held,
});

test.each([
  ['American', press('[', 'BracketLeft'), '['],
  ['German, with AltGr on Windows', press('[', 'Digit8', { ctrlKey: true, altKey: true }), '['],
  ['German, with Option on a Mac', press('[', 'Digit5', { altKey: true }), '['],
  ['French, with Option and Shift', press(']', 'Minus', { altKey: true, shiftKey: true }), ']'],
  ['French, a digit without Shift', press('&', 'Digit1'), '1'],
  ['French, a digit with Shift', press('1', 'Digit1', { shiftKey: true }), '1'],
  ['French, the key that types a minus', press('-', 'Digit6'), '6'],
  ['French, a letter that lies elsewhere', press('a', 'KeyQ'), 'A'],
  ['Czech', press('ě', 'Digit2'), '2'],
  ['Dvorak', press(',', 'KeyW'), ','],
  ['the number pad', press('3', 'Numpad3'), '3'],
  ['Caps Lock', press('S', 'KeyS'), 'S'],
])('%s', (_, event, name) => {
  expect([isBrowserCommand(event), namesOf(event)[0]]).toEqual([false, name]);
});

test('a key that types no shortcut stands for what it types in America', () => {
  expect(namesOf(press('ы', 'KeyS'))).toContain('S');
  expect(namesOf(press('Dead', 'BracketLeft'))).toContain('[');
  expect(namesOf(press('q', 'KeyA'))).toEqual(['Q']);
});

test('the browser keeps its own combinations', () => {
  const own = [
    press('r', 'KeyR', { ctrlKey: true }),
    press('[', 'BracketLeft', { metaKey: true }),
    press('+', 'Equal', { ctrlKey: true }),
    press('d', 'KeyD', { altKey: true }),
    press('1', 'Digit1', { altKey: true }),
    press('ArrowLeft', 'ArrowLeft', { altKey: true }),
  ];
  expect(own.filter((event) => !isBrowserCommand(event))).toEqual([]);
});
