<!-- @component The links to the games and the other pages, and the menu. -->
<script lang="ts">
  import { Dialog, Icon, ignoreDoubleTaps, type BasicLanguage } from '@puzzles/board/unstable';
  import { GAME_NAMES } from '@puzzles/games';
  import { Menu } from 'lucide';
  import { beforeNavigate } from '$app/navigation';
  import LanguageOffer from './LanguageOffer.svelte';
  import { currentPath, dailyPath, linkTo } from './links';
  import type { SiteMessages } from './messages';
  import Preferences from './Preferences.svelte';

  let { language, site }: { language: BasicLanguage; site: SiteMessages } = $props();

  let menuOpen = $state(false);
  const current = (name: string): 'page' | undefined =>
    currentPath().startsWith(`${name}/`) ? 'page' : undefined;

  // Back closes the menu. It cannot have an entry in the history, since a change of language replaces the address under it.
  beforeNavigate(({ type, cancel }) => {
    if (type !== 'popstate' || !menuOpen) return;
    cancel();
    menuOpen = false;
  });
</script>

<header {@attach ignoreDoubleTaps}>
  <a class="brand" href={linkTo('')}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="5.5" cy="5.5" r="5.5" /><circle cx="18.5" cy="18.5" r="5.5" />
      <circle class="ring" cx="18.5" cy="5.5" r="4.4" /><circle class="ring" cx="5.5" cy="18.5" r="4.4" />
    </svg>
    <span>Puzzles</span>
  </a>
  <div class="middle">
    <nav>
      {#each GAME_NAMES as game (game)}
        <a class="game" href={linkTo(`${game}/`)} aria-current={current(game)}>
          {language.messages.games[game]}
        </a>
      {/each}
      {#each Object.entries(site.pages) as [name, label] (name)}
        <a class="other" href={linkTo(`${name}/`)} aria-current={current(name)}>{label}</a>
      {/each}
    </nav>
    <LanguageOffer locale={language.locale} closeLabel={language.messages.close} />
  </div>
  <button type="button" class="pz-button pz-plain" aria-haspopup="dialog" onclick={() => (menuOpen = true)}>
    <Icon icon={Menu} />{site.menu}
  </button>
</header>

{#if menuOpen}
  <div class="menu">
    <Dialog title={site.menu} closeLabel={language.messages.close} onclose={() => (menuOpen = false)}>
      <ul>
        {#each GAME_NAMES as game (game)}
          <li>
            <a href={linkTo(dailyPath(game))} onclick={() => (menuOpen = false)}>
              {site.daily.title(language.messages.games[game])}
            </a>
          </li>
        {/each}
        {#each Object.entries(site.pages) as [name, label] (name)}
          <li class="also-in-header">
            <a href={linkTo(`${name}/`)} onclick={() => (menuOpen = false)}>{label}</a>
          </li>
        {/each}
      </ul>
      <div class="preferences pz-divided">
        <Preferences locale={language.locale} {site} onlanguage={() => (menuOpen = false)} />
      </div>
    </Dialog>
  </div>
{/if}

<style>
  header {
    /* A positioned header is not painted again at every move. */
    position: relative;
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    height: var(--header-height);
    padding-inline: var(--edge);
    border-bottom: 1px solid var(--pz-line);
  }

  a {
    display: flex;
    align-items: center;
    min-width: var(--pz-target);
    min-height: var(--pz-target);
    color: var(--pz-ink);
    text-decoration: none;
  }

  .brand {
    gap: var(--pz-2);
    font-size: 19px;
    font-weight: 750;
    letter-spacing: -0.03em;
  }

  svg {
    width: 20px;
    fill: var(--pz-accent);
  }

  .ring {
    fill: none;
    stroke: var(--pz-accent);
    stroke-width: 2.2;
  }

  .middle {
    position: relative;
    flex: 1;
    align-self: stretch;
  }

  nav {
    display: flex;
    justify-content: center;
    height: 100%;
  }

  nav a {
    margin-bottom: -1px;
    padding-inline: var(--pz-2);
    color: var(--pz-muted);
    font-size: 15px;
    outline-offset: -4px;
  }

  nav a:hover {
    color: var(--pz-accent);
  }

  nav [aria-current] {
    color: var(--pz-ink);
    /* WebKit does not take a thickness in the shorthand. */
    text-decoration-line: underline;
    text-decoration-color: var(--pz-accent);
    text-decoration-thickness: 2px;
    text-underline-offset: 19px;
  }

  .game {
    font-weight: 600;
  }

  .other {
    display: none;
  }

  header .pz-button {
    margin-right: calc(-1 * var(--pz-2));
    color: var(--pz-ink);
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li a:hover {
    color: var(--pz-accent);
  }

  .preferences {
    display: grid;
    gap: var(--pz-3);
  }

  @media (max-width: 379px) {
    .brand span {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }

  /* The offer of a language stands where the games' links are. The logo still leads to both games. */
  @media (max-width: 759px) {
    .middle:has(:global([data-language-offer])) nav {
      visibility: hidden;
    }
  }

  /* On a phone held sideways, one column would hide the language and the theme below the fold. */
  @media (min-width: 560px) and (max-height: 499px) {
    .menu {
      --pz-dialog-width: 520px;
    }

    ul,
    .preferences {
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: var(--pz-4);
    }
  }

  @media (min-width: 940px) {
    nav {
      gap: var(--pz-2);
      justify-content: start;
      margin-left: var(--pz-5);
    }

    .other {
      display: flex;
    }

    .also-in-header {
      display: none;
    }
  }
</style>
