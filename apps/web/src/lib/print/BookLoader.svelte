<!-- @component Downloads the form for a book and its words, which those who print a pack never need. -->
<script lang="ts">
  import type { BasicLanguage } from '@puzzles/board/unstable';
  import type BookMaker from '$lib/book/BookMaker.svelte';
  import { loadBookMessages, type Wording } from '$lib/book/messages';
  import type { PrintMessages } from './messages';

  let { language, words }: { language: BasicLanguage; words: PrintMessages } = $props();

  let loaded: { Maker: typeof BookMaker; wording: Wording } | 'failed' | null = $state.raw(null);

  async function load({ locale, messages }: BasicLanguage, words: PrintMessages): Promise<void> {
    try {
      const [{ default: Maker }, book] = await Promise.all([
        import('$lib/book/BookMaker.svelte'),
        loadBookMessages(locale),
      ]);
      if (locale === language.locale) loaded = { Maker, wording: { locale, messages, words, book } };
    } catch {
      loaded ??= 'failed';
    }
  }

  $effect(() => void load(language, words));
</script>

{#if loaded === null}
  <div aria-busy="true"></div>
{:else if loaded === 'failed'}
  <p class="refusal" role="alert">{words.noBookForm}</p>
{:else}
  <loaded.Maker wording={loaded.wording} />
{/if}
