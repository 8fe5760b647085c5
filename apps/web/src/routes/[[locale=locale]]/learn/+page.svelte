<script lang="ts">
  import Course from '$lib/learn/Course.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const { language, learn } = $derived(data);
  const { takuzu, suguru } = $derived(language.messages.games);
</script>

<Meta title={learn.title(takuzu, suguru)} description={learn.description} />

<header class="intro">
  <h1>{learn.heading}</h1>
  <p>{learn.description}</p>
</header>

<div class="courses">
  {#each data.syllabuses as syllabus (syllabus.firstPuzzle.game)}<Course
      {syllabus}
      {language}
      {learn}
    />{/each}
</div>

<style>
  .courses {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: var(--pz-6);
  }
</style>
