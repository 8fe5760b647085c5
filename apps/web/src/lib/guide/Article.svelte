<!-- @component A game's guide. It is only ever rendered while prerendering, so its links are relative. -->
<script lang="ts">
  import { Icon, type Language } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import { techniqueName } from '@puzzles/hints/lazy';
  import type { PracticeTechnique, WorkedExample } from '@puzzles/practice';
  import { ArrowUp } from 'lucide';
  import { GAME_ID } from '$lib/site/page-links';
  import { coursesOf, type TaughtTechnique } from './courses';
  import Example from './Example.svelte';
  import type { GameText, GuideText, TitledPassage } from './guide-text';
  import Keyboard from './Keyboard.svelte';
  import LevelTable from './LevelTable.svelte';

  interface Props {
    game: GameName;
    guide: GuideText;
    examples: Record<string, WorkedExample>;
    language: Language;
  }

  let { game, guide, examples, language }: Props = $props();

  const { messages, wording } = $derived(language);
  const text: GameText = $derived(guide[game]);
  const { controls, levels, techniques: techniquesTitle, ...later } = $derived(guide.headings);
  const sections = $derived({
    rules: messages.rulesTitle,
    controls,
    levels,
    strategy: text.strategyTitle,
    techniques: techniquesTitle,
    ...(text.signs && { signs: text.signs.title }),
    ...later,
  });
  const courses = $derived(coursesOf(game));
  const nameOf = (id: PracticeTechnique): string => techniqueName(game, id, wording);
</script>

{#snippet paragraph(passage: string)}
  <p>
    {#each passage.split('*') as part, index (index)}{#if index % 2}<b>{part}</b>{:else}{part}{/if}{/each}
  </p>
{/snippet}

{#snippet titled(passages: TitledPassage[])}
  {#each passages as [title, passage] (title)}
    <h4>{title}</h4>
    {@render paragraph(passage)}
  {/each}
{/snippet}

{#snippet heading(id: keyof typeof sections)}<h3 class="ruled" {id}>{sections[id]}</h3>{/snippet}

{#snippet figure(id: string, name: string)}
  <figure aria-label="{name}: {guide.example.title}">
    <Example example={examples[id]} words={guide.example} />
  </figure>
{/snippet}

{#snippet techniques(course: TaughtTechnique[])}
  {#each course as { id, level } (id)}
    <section class="guide-technique" {id}>
      <p class="pz-label">{messages.levels[level]}</p>
      <h4>{nameOf(id)}</h4>
      <p class="guide-summary">{text.techniques[id].summary}</p>
      {@render paragraph(text.techniques[id].text)}
      {@render figure(id, nameOf(id))}
      <a class="pz-button pz-plain" href="../learn/{game}/{id}/">
        {guide.example.practise}<span class="pz-unseen">{nameOf(id)}</span>
      </a>
    </section>
  {/each}
{/snippet}

<p class="guide-back"><a href="#{GAME_ID}"><Icon icon={ArrowUp} />{guide.backToGame}</a></p>

<header>
  <h2>{text.title}</h2>
  <p>{text.lead}</p>
</header>

<nav aria-label={guide.contents}>
  <ul>
    {#each Object.entries(sections) as [id, title] (id)}<li><a href="#{id}">{title}</a></li>{/each}
  </ul>
</nav>

<div class="guide-text">
  {@render heading('rules')}
  <ol class="guide-rules">
    {#each messages.rules[game] as rule (rule)}<li>{rule}</li>{/each}
  </ol>
  {@render paragraph(text.rules)}
  <a class="pz-button" href="../learn/{game}/">{guide.firstGame}</a>

  {@render heading('controls')}
  {@render titled([...text.controls, ...guide.controls])}
  <Keyboard {game} {messages} words={guide.keyboard} />

  {@render heading('levels')}
  {@render paragraph(guide.levels.lead)}
  <LevelTable {game} {guide} {language} />
  {@render paragraph(guide.levels.stars)}

  {@render heading('strategy')}
  {@render titled(text.strategy)}

  {@render heading('techniques')}
  {@render paragraph(text.techniquesLead)}
  <ul class="guide-index">
    {#each courses.plain as { id } (id)}
      <li><a class="pz-button" href="#{id}">{nameOf(id)}</a></li>
    {/each}
  </ul>
  {@render techniques(courses.plain)}

  {#if text.signs}
    {const signs = $derived(text.signs)}
    {@render heading('signs')}
    {@render paragraph(signs.lead)}
    <p class="guide-summary">{messages.rules.signs}</p>
    {@render paragraph(signs.otherRules)}
    {@render paragraph(signs.techniquesLead)}
    {@render techniques(courses.signs)}

    <div class="guide-technique" id="sign-patterns">
      <h4>{signs.patternsTitle}</h4>
      <p class="guide-summary">{signs.patternsSummary}</p>
      {@render paragraph(signs.patternsLead)}
      {#each Object.entries(signs.patterns) as [id, [title, passage]] (id)}
        <div class="guide-pattern" {id}>
          <h5>{title}</h5>
          {@render paragraph(passage)}
          {@render figure(id, title)}
        </div>
      {/each}
    </div>
    <div class="guide-technique">{@render titled([signs.extraDisc])}</div>
  {/if}

  {@render heading('making')}
  {#each text.making as passage (passage)}{@render paragraph(passage)}{/each}

  {@render heading('names')}
  {@render paragraph(text.names)}
  {@render titled(text.relatives)}

  {@render heading('questions')}
  {@render titled([...text.questions, ...guide.questions])}
</div>
