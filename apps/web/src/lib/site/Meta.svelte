<!-- @component A page's title, description and language alternates. -->
<script lang="ts">
  import { LOCALES, type Locale } from '@puzzles/grid';
  import { currentPath, linkTo } from './links';

  let { title, description }: { title: string; description: string } = $props();

  /** Search engines want full addresses. Those are known only if `SITE_URL` was set for the build. */
  function address(locale: Locale): string {
    const root = import.meta.env.SITE_URL as string | undefined;
    if (!root) return linkTo(currentPath(), locale);
    return `${root.replace(/\/$/, '')}/${locale === 'en' ? '' : `${locale}/`}${currentPath()}`;
  }
</script>

<svelte:head>
  <title>{title} · Puzzles</title>
  <meta name="description" content={description} />
  {#each LOCALES as locale (locale)}<link rel="alternate" hreflang={locale} href={address(locale)} />{/each}
  <link rel="alternate" hreflang="x-default" href={address('en')} />
</svelte:head>
