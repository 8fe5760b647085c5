import type { Hint } from '@puzzles/hints/lazy';
import type { Progress, Table } from '@puzzles/play';
import { flushSync, mount, unmount } from 'svelte';
import type { Engine } from '../engine/engine';
import type { Language } from '../messages';
import type { Setup } from './attributes';
import Embedded from './Embedded.svelte';
import css from './element.css?inline';

/** What an element shows: a game, or why there is none. */
export type Showing = { language: Language } & (
  | { table: Table; progress: Progress; engine: Engine; setup: Setup }
  | { refusal: { text: string; cause: string } }
);

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** An adopted sheet passes a Content Security Policy that forbids `<style>`. Each document needs its own. */
function sheetFor(document: Document): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, sheet);
  }
  return sheet;
}

/** The components in an element's shadow root. */
export class View {
  private showing: Showing | null = $state.raw(null);
  private readonly component: { hint(): Promise<Hint | null> };

  constructor(root: ShadowRoot) {
    root.adoptedStyleSheets = [sheetFor(root.ownerDocument)];
    this.component = mount(Embedded, { target: root, props: { showing: () => this.showing } });
  }

  show(showing: Showing): void {
    this.showing = showing;
    flushSync();
  }

  hint(): Promise<Hint | null> {
    return this.component.hint();
  }

  close(): void {
    void unmount(this.component);
  }
}
