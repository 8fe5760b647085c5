import type { Locale } from '@puzzles/grid';

/**
 * Turns `import.meta.glob('./locales/*.ts')` into a function that downloads one language's messages.
 * Every page is prerendered in every language, so a missing file fails the build.
 */
export function catalogue<Messages>(
  files: Record<string, () => Promise<unknown>>,
): (locale?: Locale) => Promise<Messages> {
  return async (locale = 'en') => {
    const load = files[`./locales/${locale}.ts`];
    if (!load) throw new Error(`A catalogue has no locales/${locale}.ts.`);
    return ((await load()) as { messages: Messages }).messages;
  };
}
