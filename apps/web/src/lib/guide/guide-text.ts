import type { Messages } from '@puzzles/board/unstable';
import type { Level } from '@puzzles/grid';
import type { Technique as SuguruTechnique } from '@puzzles/suguru-core';
import type { Technique as TakuzuTechnique } from '@puzzles/takuzu-core';

/** A passage under its own small heading. In any passage, `*stars*` mark the name of a button. */
export type Titled = [title: string, text: string];

export interface TechniqueText {
  /** One line, which the practice pages show too. */
  summary: string;
  text: string;
}

export interface GameText<Technique extends string = string> {
  title: string;
  lead: string;
  /** Follows the rules themselves, which are the board's. */
  rules: string;
  controls: Titled[];
  levels: Record<Level, string>;
  strategyTitle: string;
  strategy: Titled[];
  techniquesLead: string;
  techniques: Record<Technique, TechniqueText>;
  making: string[];
  names: string;
  relatives: Titled[];
  questions: Titled[];
}

/** Both guides in one language. */
export interface GuideText {
  contents: string;
  headings: Record<'controls' | 'levels' | 'techniques' | 'making' | 'names' | 'questions', string>;
  firstGame: string;
  /** The controls and questions that are the same in both games. */
  controls: Titled[];
  questions: Titled[];
  keyboard: {
    title: string;
    /** As printed on that country's keyboards. */
    names: Record<'Ctrl' | 'Shift' | 'Space' | 'Enter' | 'Backspace' | 'Delete', string>;
    effects: Record<'step' | 'piece' | 'cycle' | 'digit' | 'note', string>;
  };
  levels: {
    lead: string;
    columns: Record<'asks' | 'givens' | 'steps', string>;
    method(puzzles: number, size: number): string;
  };
  example: Record<'title' | 'back' | 'next' | 'again' | 'practise', string>;
  takuzu: GameText<TakuzuTechnique>;
  suguru: GameText<SuguruTechnique>;
}

/** A language's guides call buttons whatever that language's board calls them. */
export type GuideCatalogue = (board: Messages) => GuideText;
