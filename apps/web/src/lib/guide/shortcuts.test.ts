import { GAME_NAMES } from '@puzzles/games';
import { commandForKey } from '@puzzles/play';
import { expect, test } from 'vitest';
import { SHORTCUTS } from './shortcuts';

const KEYS = {
  '←': 'ArrowLeft',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
  '→': 'ArrowRight',
  Space: ' ',
  '1–7': '7',
};

const COMMANDS = {
  piece: { type: 'enter' },
  digit: { type: 'enter', asNote: false },
  note: { type: 'enter', asNote: true },
};

test.each(GAME_NAMES)('every key in the %s guide does what the guide says', (game) => {
  for (const [effect, keys] of SHORTCUTS[game]) {
    for (const written of keys) {
      const [name, modifier] = written.split('+').reverse();
      const press = {
        key: KEYS[name] ?? name,
        code: '',
        ctrlKey: modifier === 'Ctrl',
        shiftKey: modifier === 'Shift',
      };
      expect(commandForKey(game, press), written).toMatchObject(COMMANDS[effect] ?? { type: effect });
    }
  }
});
