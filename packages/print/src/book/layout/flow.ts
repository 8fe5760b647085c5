import { ANCHOR_SHARE, type Shape, type Text } from '../../shape';
import type { BookFacts, Design, PlannedPage } from './design';
import type { TextStyle } from './typesetter';

/** A strip across a page, which is never split. */
export interface Block {
  height: number;
  /** The space above it, unless it is the first on its page. */
  space: number;
  /** Whether it must be on the page of the next block. */
  keepWithNext?: boolean;
  /** Whether it must be the first on its page. */
  startsPage?: boolean;
  /** How much the space above it may grow, so that full pages end at one height. */
  stretch?: number;
  /** How many solutions it shows. */
  cards?: number;
  /** Draws it, from the top left corner of its strip. */
  draw(x: number, y: number, facts: BookFacts): Shape[];
}

/** The first baseline of a text, below the top of its block. */
export function ascent({ size, leading }: TextStyle): number {
  return leading / 2 + size * 0.35;
}

interface ParagraphOptions {
  space?: number;
  /** A heading has lines of about equal length, and stays with what follows. */
  heading?: boolean;
  anchor?: Text['anchor'];
  bullet?: boolean;
}

/** A text as a block for each line. Its first and last lines are never alone on a page. */
export function paragraph(
  { type, page }: Design,
  content: string,
  wanted: TextStyle,
  { space = 0, heading = false, anchor = 'start', bullet = false }: ParagraphOptions = {},
): Block[] {
  const style = type.styleFor(content, wanted);
  const indent = bullet ? style.size * 1.1 : 0;
  const width = page.area.width - indent;
  const lines = heading ? type.balance(content, style, width) : type.wrap(content, style, width);
  return lines.map((line, index) => ({
    height: style.leading,
    space: index === 0 ? space : 0,
    keepWithNext: heading || (index < lines.length - 1 && (index === 0 || index === lines.length - 2)),
    draw: (x, y) => [
      ...(bullet && index === 0 ? type.line('•', style, { x, y: y + ascent(style) }) : []),
      ...type.line(line, style, {
        x: x + indent + width * ANCHOR_SHARE[anchor],
        y: y + ascent(style),
        anchor,
      }),
    ],
  }));
}

/** The height of blocks under each other. */
export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { height, space }, index) => sum + height + (index > 0 ? space : 0), 0);
}

/** Draws blocks under each other. */
export function drawBlocks(blocks: readonly Block[], x: number, y: number, facts: BookFacts): Shape[] {
  let bottom = y - (blocks[0]?.space ?? 0);
  return blocks.flatMap((block) => {
    bottom += block.space + block.height;
    return block.draw(x, bottom - block.height, facts);
  });
}

/** Shares blocks out over pages of this height. Blocks are kept together only if a page can hold them together. */
function paginate(blocks: readonly Block[], height: number): Block[][] {
  const pages: Block[][] = [[]];
  blocks.forEach((block, index) => {
    let end = index;
    while (blocks[end].keepWithNext && end < blocks.length - 1) end++;
    const kept = blocks.slice(index, end + 1);
    const page = pages[pages.length - 1];
    const needed = heightOf(kept) <= height ? kept : [block];
    if (page.length > 0 && (block.startsPage || heightOf([...page, ...needed]) > height)) pages.push([block]);
    else page.push(block);
  });
  return pages;
}

/** The blocks of a page, with their spaces stretched towards this height. */
function stretched(blocks: readonly Block[], height: number): Block[] {
  const most = blocks.slice(1).reduce((sum, { stretch = 0 }) => sum + stretch, 0);
  const share = Math.min(1, (height - heightOf(blocks)) / (most || 1));
  return blocks.map((block) => ({ ...block, space: block.space + share * (block.stretch ?? 0) }));
}

/** The heading with which a section's first page starts. */
export function sectionHeading(design: Design, title: string): Block[] {
  const { heading, body } = design.styles;
  return [...paragraph(design, title, heading), { height: body.leading * 0.6, space: 0, draw: () => [] }];
}

/** The pages of a section that runs on from its heading. */
export function flowSection(design: Design, title: string, blocks: readonly Block[]): PlannedPage[] {
  const { height } = design.page.area;
  const pages = paginate([...sectionHeading(design, title), ...blocks], height);
  return pages.map((own, index) => ({
    head: index > 0 ? title : undefined,
    numbered: true,
    cards: own.reduce((sum, { cards = 0 }) => sum + cards, 0),
    draw: ({ x, y }, facts) => drawBlocks(stretched(own, height), x, y, facts),
  }));
}
