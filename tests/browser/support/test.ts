import { test as base, expect } from '@playwright/test';

/** Playwright's `test`, which also fails on any uncaught error in any page. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export { expect };
