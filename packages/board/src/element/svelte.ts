import type { HTMLAttributes } from 'svelte/elements';
import type { BoardAttributes, BoardEventMap, SuguruBoard, TakuzuBoard } from './contract';

/** The attributes of either tag. The listeners, such as `onpuzzle-solved`, need Svelte 5. */
export type BoardProps<Board extends TakuzuBoard | SuguruBoard> = HTMLAttributes<Board> &
  BoardAttributes &
  Partial<Pick<Board, 'puzzle' | 'position'>> & {
    [Type in keyof BoardEventMap as `on${Type}`]?: (
      event: BoardEventMap<NonNullable<Board['puzzle']>, NonNullable<Board['position']>>[Type],
    ) => void;
  };

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'takuzu-board': BoardProps<TakuzuBoard>;
    'suguru-board': BoardProps<SuguruBoard>;
  }
}
