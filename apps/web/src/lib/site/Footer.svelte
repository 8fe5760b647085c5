<!-- @component The note on privacy, and a link to this page in each language. -->
<script lang="ts">
  import { LOCALES, type Locale } from '@puzzles/grid';
  import { chooseLanguage, LANGUAGES } from './languages';
  import { currentPath, linkTo } from './links';
  import type { SiteMessages } from './messages';

  let { locale, site }: { locale: Locale; site: SiteMessages } = $props();

  function choose(event: MouseEvent, tag: Locale): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void chooseLanguage(tag);
  }
</script>

<footer>
  <p>{site.privacy}</p>
  <nav aria-label={site.language} data-sveltekit-preload-data="off">
    {#each LOCALES as tag (tag)}
      <a
        href={linkTo(currentPath(), tag)}
        lang={tag}
        hreflang={tag}
        aria-current={tag === locale || undefined}
        onclick={(event) => choose(event, tag)}
      >
        {LANGUAGES[tag].name}
      </a>
    {/each}
  </nav>
</footer>

<style>
  footer {
    margin-top: var(--pz-7);
    padding: var(--pz-5) var(--edge);
    border-top: 1px solid var(--pz-line);
    color: var(--pz-muted);
    font-size: 14px;
  }

  p {
    margin: 0;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-4);
  }

  a {
    color: inherit;
    line-height: var(--pz-target);
  }

  [aria-current] {
    color: var(--pz-ink);
    font-weight: 600;
    text-decoration: none;
  }
</style>
