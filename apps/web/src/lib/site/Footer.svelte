<!-- @component The note on privacy, the link for publishers, this page in each language, and whether it works offline. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { LOCALES, type Locale } from '@puzzles/grid';
  import { Check } from 'lucide';
  import { availability } from './availability.svelte';
  import { watchFragment } from './fragment.svelte';
  import { chooseLanguage, LANGUAGES } from './languages';
  import { currentPath, linkTo } from './links';
  import type { SiteMessages } from './messages';

  let { locale, site }: { locale: Locale; site: SiteMessages } = $props();

  const hash = watchFragment();

  function choose(event: MouseEvent, tag: Locale): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void chooseLanguage(tag);
  }
</script>

<footer>
  <div class="links">
    <!-- Folded away, these are still the links by which a crawler finds each language. -->
    <details class="folded">
      <summary>{site.language}</summary>
      <nav aria-label={site.language} data-sveltekit-preload-data="off">
        {#each LOCALES as tag (tag)}
          <a
            href={linkTo(currentPath(), tag) + hash()}
            lang={tag}
            hreflang={tag}
            aria-current={tag === locale || undefined}
            onclick={(event) => choose(event, tag)}
          >
            {LANGUAGES[tag].name}
          </a>
        {/each}
      </nav>
    </details>
    <a href={linkTo('embed/')}>{site.embed}</a>
  </div>
  <p>{site.privacy}</p>
  <p class="ready">
    {#if availability.stored === locale}<Icon icon={Check} /><span>{site.offline.ready}</span>{/if}
  </p>
</footer>

<style>
  footer {
    /* A positioned footer is not painted again at every move. */
    position: relative;
    margin-top: var(--pz-7);
    padding: var(--pz-2) var(--edge) var(--pz-4);
    border-top: 1px solid var(--pz-line);
    color: var(--pz-muted);
    font-size: 0.875rem;
  }

  p {
    margin: 0;
  }

  /* The line keeps its height while it is empty, so that nothing moves when the note comes. */
  .ready {
    display: flex;
    gap: var(--pz-1);
    align-items: center;
    min-height: 24px;
  }

  .links {
    display: flex;
    gap: var(--pz-4);
    align-items: start;
    justify-content: space-between;
  }

  details.folded > summary {
    color: inherit;
    font: inherit;
  }

  nav {
    display: grid;
    margin-bottom: var(--pz-2);
  }

  a {
    padding-block: var(--pz-3);
    color: inherit;
  }

  [aria-current] {
    color: var(--pz-ink);
    font-weight: 600;
    text-decoration: none;
  }
</style>
