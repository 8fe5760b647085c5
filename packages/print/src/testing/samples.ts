import { generate } from '@puzzles/games';

const pack = (count, options) =>
  Array.from({ length: count }, (_, seed) => generate({ level: 'easy', ...options, seed }));

export const suguruPack = (count, options = { size: 5 }) => pack(count, { game: 'suguru', ...options });
export const takuzuPack = (count, options = { size: 6 }) => pack(count, { game: 'takuzu', ...options });
