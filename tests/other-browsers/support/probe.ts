declare global {
  interface Window {
    /** The elements that match a selector, also in the boards' shadow roots. */
    findAll(selector: string): HTMLElement[];
  }
}

/** Runs first in every page. Classic WebDriver tells of no errors, so the page itself has to. */
function probe(errorsUrl: string): void {
  const report = (error: unknown) =>
    navigator.sendBeacon(errorsUrl + encodeURIComponent(`${location.pathname}: ${error}`));
  addEventListener('error', ({ message }) => report(message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  // SvelteKit catches what a page throws, and only logs it.
  console.error = (...parts) => report(parts.join(' '));

  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  window.findAll = (selector) => within(document).filter((each) => each.matches(selector)) as HTMLElement[];
}

/** A page with the probe in it. Each error is sent to `errorsUrl`, with its text added to the path. */
export function withProbe(html: string, errorsUrl: string): Buffer {
  const script = `<script>(${probe})(${JSON.stringify(errorsUrl)})</script>`;
  return Buffer.from(html.replace(/<meta charset[^>]*>/, (charset) => charset + script));
}
