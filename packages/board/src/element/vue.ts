import type { HTMLAttributes, PublicProps } from 'vue';
import type { BoardAttributes, BoardEventMap, SuguruBoard, TakuzuBoard } from './contract';

/** Vue's template checker reads a tag's attributes and listeners from `$props`, in camel case. */
export type BoardTag<Board extends TakuzuBoard | SuguruBoard> = new () => Board & {
  $props: HTMLAttributes &
    PublicProps &
    BoardAttributes &
    Partial<Pick<Board, 'puzzle' | 'position'>> & {
      storageKey?: BoardAttributes['storage-key'];
      largerRegions?: BoardAttributes['larger-regions'];
      repeatLines?: BoardAttributes['repeat-lines'];
    } & {
      [
        Type in keyof BoardEventMap as Type extends `puzzle-${infer Name}`
          ? `onPuzzle${Capitalize<Name>}`
          : never
      ]?: (event: BoardEventMap<NonNullable<Board['puzzle']>, NonNullable<Board['position']>>[Type]) => void;
    };
};

declare module 'vue' {
  interface GlobalComponents {
    'takuzu-board': BoardTag<TakuzuBoard>;
    'suguru-board': BoardTag<SuguruBoard>;
  }
}
