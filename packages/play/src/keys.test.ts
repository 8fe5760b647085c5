import { expect, test } from 'vitest';
import { commandForKey } from './keys';

const enter = (value, asNote = false) => ({ type: 'enter', value, asNote });
const step = (right, down) => ({ type: 'step', right, down });

test.each([
  ['top row', { key: '3', code: 'Digit3' }, enter(3)],
  ['keypad', { key: '3', code: 'Numpad3' }, enter(3)],
  ['AZERTY top row', { key: '"', code: 'Digit3' }, enter(3)],
  ['AZERTY é, which is a letter too', { key: 'é', code: 'Digit2' }, enter(2)],
  ['Shift and top row', { key: '#', code: 'Digit3', shiftKey: true }, enter(3, true)],
  ['Shift and keypad', { key: '4', code: 'Numpad4', shiftKey: true }, enter(4, true)],
  ['Shift and keypad on Windows', { key: 'ArrowLeft', code: 'Numpad4' }, enter(4, true)],
  ['an on-screen keyboard', { key: '3', code: '' }, enter(3)],
  ['a real arrow', { key: 'ArrowLeft', code: 'ArrowLeft' }, step(-1, 0)],
  ['N', { key: 'n', code: 'KeyN' }, { type: 'notes' }],
  ['Takuzu’s C', { key: 'c', code: 'KeyC' }, null],
])('Suguru: %s', (_, press, command) => {
  expect(commandForKey('suguru', press)).toEqual(command);
});

test.each([
  ['AZERTY 0', { key: 'à', code: 'Digit0' }, enter(0)],
  ['keypad 1', { key: '1', code: 'Numpad1' }, enter(1)],
  ['2', { key: '2', code: 'Digit2' }, null],
  ['Space', { key: ' ', code: 'Space' }, { type: 'cycle' }],
  ['Z on AZERTY', { key: 'z', code: 'KeyW' }, { type: 'undo' }],
  ['Z on QWERTZ', { key: 'z', code: 'KeyY' }, { type: 'undo' }],
  ['Z with Caps Lock', { key: 'Z', code: 'KeyZ' }, { type: 'undo' }],
  ['Z on a Russian keyboard', { key: 'я', code: 'KeyZ' }, { type: 'undo' }],
  ['Cmd+Z', { key: 'z', code: 'KeyZ', metaKey: true }, { type: 'undo' }],
  ['Ctrl+Shift+Z', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, { type: 'redo' }],
  ['Ctrl+Y', { key: 'y', code: 'KeyY', ctrlKey: true }, { type: 'redo' }],
  ['the browser’s Ctrl+P', { key: 'p', code: 'KeyP', ctrlKey: true }, null],
  ['the browser’s Ctrl+1', { key: '1', code: 'Digit1', ctrlKey: true }, null],
  ['the browser’s Alt+Left', { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, null],
  ['a key named like an object’s method', { key: 'constructor', code: '' }, null],
])('Takuzu: %s', (_, press, command) => {
  expect(commandForKey('takuzu', press)).toEqual(command);
});
