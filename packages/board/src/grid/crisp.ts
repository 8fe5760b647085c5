import type { Attachment } from 'svelte/attachments';

/** Tells the styles how large a device pixel is, so that every line is a whole number of them. */
export function crisp(columns: number): Attachment<HTMLElement> {
  return (field) => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const ratio = window.devicePixelRatio;
      const cell = (contentRect.width / columns) * ratio;
      const thin = Math.max(1, Math.floor(ratio));
      const heavy = Math.min(Math.max(Math.round(cell / 14), Math.round(2 * ratio)), Math.round(4 * ratio));
      field.style.setProperty('--pz-thin', `${thin / ratio}px`);
      field.style.setProperty('--pz-heavy', `${heavy / ratio}px`);
    });
    observer.observe(field);
    return () => observer.disconnect();
  };
}
