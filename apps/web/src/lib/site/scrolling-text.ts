import type { Attachment } from 'svelte/attachments';

/** For a box whose text may be too long: new text starts at its top, and the box is a tab stop while it scrolls. */
export const scrollingText: Attachment<HTMLElement> = (box) => {
  function updateTabStop(): void {
    if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }

  const resizes = new ResizeObserver(updateTabStop);
  const changes = new MutationObserver(() => {
    box.scrollTop = 0;
    updateTabStop();
  });
  resizes.observe(box);
  changes.observe(box, { subtree: true, childList: true, characterData: true });
  return () => {
    resizes.disconnect();
    changes.disconnect();
  };
};
