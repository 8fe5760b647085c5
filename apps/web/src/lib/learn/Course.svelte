<!-- @component One game's lessons in order, with how far the learner has come. -->
<script lang="ts">
  import { GridView, Icon, reactive, type Language } from '@puzzles/board/unstable';
  import { techniqueName } from '@puzzles/hints/lazy';
  import { Check } from 'lucide';
  import { onMount } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import { progress } from '$lib/site/player';
  import { FIRST_GAME, type ListedLesson, type Syllabus } from './lessons';
  import type { LearnMessages } from './messages';
  import SolvedCount from './SolvedCount.svelte';

  let { syllabus, language, learn }: { syllabus: Syllabus; language: Language; learn: LearnMessages } =
    $props();

  const { messages, wording } = $derived(language);
  const { game } = $derived(syllabus.firstPuzzle);
  const live = reactive(() => progress);
  let mounted = $state(false);
  const countOf = (lesson: string): number => (mounted ? (live().lessons(game).get(lesson) ?? 0) : 0);
  const firstGameWon = $derived(countOf(FIRST_GAME) > 0);

  onMount(() => void (mounted = true));
</script>

{#snippet lessons(techniques: ListedLesson[])}
  {#each techniques as { id, summary } (id)}
    <li>
      <a href={linkTo(`learn/${game}/${id}/`)}>{techniqueName(game, id, wording)}</a>
      <SolvedCount {learn} count={countOf(id)} inTile />
      <p>{summary}</p>
    </li>
  {/each}
{/snippet}

<section id={game}>
  <h2 class="ruled">{messages.games[game]}</h2>
  <div class="first">
    <div class="square" aria-hidden="true">
      <GridView puzzle={syllabus.firstPuzzle} {messages} coordinates={false} />
    </div>
    <div>
      <h3 id="first-{game}">{learn.firstGame.title(messages.games[game])}</h3>
      <p class="muted">{learn.firstGame.description}</p>
      <a
        class={['pz-button', { 'pz-primary': !firstGameWon }]}
        aria-describedby="first-{game}"
        href={linkTo(`learn/${game}/`)}
      >
        {#if firstGameWon}<Icon icon={Check} />{learn.firstGame.again}{:else}{learn.firstGame.start}{/if}
      </a>
    </div>
  </div>
  {#each syllabus.levels as { level, techniques } (level)}
    <h3 class="pz-label">{messages.levels[level]}</h3>
    <ul class="tiles">{@render lessons(techniques)}</ul>
  {/each}
  {#if syllabus.signs}
    <h3 class="pz-label">{syllabus.signs.title}</h3>
    <ul class="tiles">
      {@render lessons(syllabus.signs.techniques)}
      <li>
        <a href={linkTo(`${game}/#sign-patterns`)}>{syllabus.signs.patternsTitle}</a>
        <p>{syllabus.signs.patternsSummary}</p>
      </li>
    </ul>
  {/if}
</section>

<style>
  .ruled {
    margin-top: 0;
    font-size: clamp(1.375rem, 3vw, 1.75rem);
  }

  .first {
    display: grid;
    grid-template-columns: minmax(0, min(38%, 9.5rem)) minmax(0, 1fr);
    gap: var(--pz-4);
    align-items: start;
  }

  .first h3 {
    margin: 0;
    font-size: 1.125rem;
  }

  .first p {
    margin: var(--pz-1) 0 var(--pz-3);
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  .pz-label {
    margin-top: var(--pz-5);
    padding-bottom: var(--pz-1);
    border-bottom: 1px solid var(--pz-line);
    letter-spacing: 0;
  }

  .tiles {
    display: block;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-2);
    justify-content: space-between;
    padding-top: var(--pz-3);
  }

  li p {
    width: 100%;
    line-height: 1.4;
  }
</style>
