import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BoardAttributes, BoardEventMap, SuguruBoard, TakuzuBoard } from './contract';

/** The props of either tag. The listeners, such as `onpuzzle-solved`, need React 19. */
export type BoardProps<Board extends TakuzuBoard | SuguruBoard> = DetailedHTMLProps<
  HTMLAttributes<Board>,
  Board
> &
  BoardAttributes &
  Partial<Pick<Board, 'puzzle' | 'position'>> & {
    [Type in keyof BoardEventMap as `on${Type}`]?: (
      event: BoardEventMap<NonNullable<Board['puzzle']>, NonNullable<Board['position']>>[Type],
    ) => void;
  };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React keeps its tags in this namespace
  namespace JSX {
    interface IntrinsicElements {
      'takuzu-board': BoardProps<TakuzuBoard>;
      'suguru-board': BoardProps<SuguruBoard>;
    }
  }
}
