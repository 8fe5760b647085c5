import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

export function suguruPack(count: number, options: Parameters<typeof suguru.generate>[0] = { size: 5 }) {
  return Array.from({ length: count }, (_, seed) => suguru.generate({ level: 'easy', ...options, seed }));
}

export function takuzuPack(count: number, options: Parameters<typeof takuzu.generate>[0] = { size: 6 }) {
  return Array.from({ length: count }, (_, seed) => takuzu.generate({ level: 'easy', ...options, seed }));
}
