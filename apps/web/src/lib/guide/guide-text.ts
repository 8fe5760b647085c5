import type { Messages } from '@puzzles/board/unstable';
import type { PracticeTechnique, SignPattern } from '@puzzles/practice';
import type { Difficulty } from './difficulties';

/** A passage under its own small heading. In any passage, `*stars*` mark the name of a button. */
export type TitledPassage = [title: string, text: string];

interface TechniqueText {
  /** One line, which the practice pages show too. */
  summary: string;
  text: string;
}

/** The section on puzzles with signs. Its techniques' texts are with the others. */
interface SignsText {
  title: string;
  lead: string;
  /** Shown after the rule of the signs, which comes from the board's catalogue. */
  otherRules: string;
  techniquesLead: string;
  patternsTitle: string;
  /** One line, which the learn page shows too. */
  patternsSummary: string;
  patternsLead: string;
  patterns: Record<SignPattern, TitledPassage>;
  extraDisc: TitledPassage;
}

/** One game's guide. */
export interface GameText<Id extends string = string> {
  title: string;
  lead: string;
  /** Shown after the numbered rules, which come from the board's catalogue. */
  rules: string;
  controls: TitledPassage[];
  levels: Record<Difficulty, string>;
  strategyTitle: string;
  strategy: TitledPassage[];
  techniquesLead: string;
  techniques: Record<Id, TechniqueText>;
  signs?: SignsText;
  making: string[];
  names: string;
  relatives: TitledPassage[];
  questions: TitledPassage[];
}

/** Both guides in one language. */
export interface GuideText {
  contents: string;
  headings: Record<'controls' | 'levels' | 'techniques' | 'making' | 'names' | 'questions', string>;
  firstGame: string;
  backToGame: string;
  /** The controls and questions that are the same in both games. */
  controls: TitledPassage[];
  questions: TitledPassage[];
  keyboard: {
    title: string;
    /** As printed on that country's keyboards. */
    names: Record<'Ctrl' | 'Shift' | 'Space' | 'Enter' | 'Backspace' | 'Delete', string>;
    effects: Record<'step' | 'piece' | 'cycle' | 'digit' | 'note', string>;
  };
  levels: {
    lead: string;
    stars: string;
    /** Unfolds the table of measured figures. */
    figures: string;
    columns: Record<'stars' | 'givens' | 'steps', string>;
    method(puzzles: number, size: number): string;
  };
  example: Record<'title' | 'back' | 'next' | 'again' | 'practise', string>;
  takuzu: Required<GameText<PracticeTechnique<'takuzu'>>>;
  suguru: GameText<PracticeTechnique<'suguru'>>;
}

/** A guide's catalogue takes the board's, so that it names each button exactly as the board does. */
export type GuideCatalogue = (board: Messages) => GuideText;
