import type { Hint } from '@puzzles/hints/lazy';
import { flushSync, mount, unmount } from 'svelte';
import Embedded, { type Content } from './Embedded.svelte';
import css from './Embedded.css?inline';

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
export class ShadowView {
  private content: Content | null = $state.raw(null);
  private readonly component: { hint(): Promise<Hint | null> };

  constructor(root: ShadowRoot) {
    root.adoptedStyleSheets = [sheetFor(root.ownerDocument)];
    this.component = mount(Embedded, { target: root, props: { content: () => this.content } });
  }

  show(content: Content): void {
    this.content = content;
    flushSync();
  }

  hint(): Promise<Hint | null> {
    return this.component.hint();
  }

  close(): void {
    void unmount(this.component);
  }
}
