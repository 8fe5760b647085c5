import '@puzzles/board/react';
import type { TakuzuBoard } from '@puzzles/board';
import { useRef, useState, type ReactNode } from 'react';

export function Puzzle(): ReactNode {
  const board = useRef<TakuzuBoard>(null);
  const [size, setSize] = useState(6);
  const [empty, setEmpty] = useState<number | null>(null);
  return (
    <section aria-label="React">
      <takuzu-board
        ref={board}
        size={size}
        controls="none"
        signs={false}
        readonly={false}
        onpuzzle-move={({ detail }) => setEmpty(detail.position.grid.filter((cell) => cell === null).length)}
      />
      <button onClick={() => board.current?.undo()}>Undo</button>
      <button onClick={() => setSize(size + 2)}>Larger</button>
      <output>{empty}</output>
    </section>
  );
}
