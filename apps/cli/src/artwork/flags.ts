import type { Form } from '@puzzles/games';
import type { SvgOptions } from '@puzzles/print';
import { InvalidArgumentError, Option } from 'commander';
import { ALL_FORMS, formatFlag, gameFlags, inGroup } from '../commands/flags';
import { badUsage } from '../status';

/** The formats of a picture, which are also the endings of its file. */
export const ARTWORK_FORMATS = ['svg', 'pdf'] as const;

/** One of those formats. */
export type ArtworkFormat = (typeof ARTWORK_FORMATS)[number];

/** The flags that say how pictures are drawn and stored. */
export interface DrawingFlags extends Pick<
  SvgOptions,
  'widthMm' | 'lineWeight' | 'borderWeight' | 'blackLines' | 'coordinates' | 'symbols'
> {
  solutionWidthMm?: number;
  hint?: true;
  replace?: true;
}

/** The flags of a command that writes text or pictures. */
export interface FormatFlags extends DrawingFlags {
  format: Form | ArtworkFormat;
  outputDir?: string;
}

/** The flags of a run that writes pictures. */
export interface ArtworkFlags extends DrawingFlags {
  format: ArtworkFormat;
  outputDir: string;
}

/** Parses a number. The library checks its range. */
function measure(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number without a unit, such as 80 or 0.5.');
}

function drawingFlags(): Option[] {
  return [
    new Option('--width-mm <mm>', 'the width of each picture').argParser(measure),
    new Option('--solution-width-mm <mm>', 'another width for the solutions').argParser(measure),
    new Option('--line-weight <pt>', 'the thickness of the lines between cells').argParser(measure),
    new Option('--border-weight <pt>', 'the thickness of the frame and of region borders').argParser(measure),
    new Option('--black-lines', 'no grey lines or shading, for newsprint'),
    new Option('--coordinates', 'add column letters and row numbers'),
    new Option('--hint', 'mark the first step on each puzzle'),
    ...gameFlags('drawing'),
    new Option('--replace', 'replace the puzzle that the folder already has for a date'),
  ];
}

/** `--format` with every form of text and picture, and the flags for pictures. */
export function formatFlags(): Option[] {
  const folder = new Option('--output-dir <folder>', 'write each puzzle, its solution and manifest.csv there')
    .conflicts('output')
    .implies({ format: 'svg' });
  return [
    formatFlag([...ALL_FORMS, ...ARTWORK_FORMATS]),
    ...inGroup('Artwork, as svg or pdf:', [folder, ...drawingFlags()]),
  ];
}

/** Whether the flags ask for pictures or for text. A mix of the two is refused. */
export function chooseOutput(flags: FormatFlags): ArtworkFlags | { format: Form } {
  const { format, outputDir } = flags;
  if (format === 'svg' || format === 'pdf') {
    if (outputDir) return { ...flags, format, outputDir };
    throw badUsage(
      `--format ${format} writes two files for each puzzle. Name their folder with --output-dir.`,
    );
  }
  if (outputDir !== undefined)
    throw badUsage(`--output-dir is for --format svg or pdf. Write ${format} to a file with --output.`);
  const misplaced = drawingFlags().find((flag) => flag.attributeName() in flags);
  if (misplaced) throw badUsage(`${misplaced.long} is for artwork. Name its folder with --output-dir.`);
  return { format };
}
