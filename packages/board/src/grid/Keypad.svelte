<!-- @component A session's keypad, with the digits that the cursor's region can take. -->
<script lang="ts">
  import type { Session } from '@puzzles/play';
  import type { Messages } from '../messages';
  import { reactive } from '../reactive.svelte';
  import KeypadView from './KeypadView.svelte';

  let { session, messages }: { session: Session | null; messages: Messages } = $props();

  const live = reactive(() => session);
  const cursor = $derived(live()?.cursor ?? 0);
  const digits = $derived(session?.valuesAt(cursor) ?? []);
  // Every digit keeps its place from region to region, so that the player need not look for it.
  const highest = $derived(Math.max(0, ...(session?.solution.map(Number) ?? [])));
  const notesMode = $derived(live()?.notesMode);
  const unavailable = $derived(!session || session.puzzle.givens[cursor] !== null || live()?.attempt.paused);
</script>

<KeypadView
  {highest}
  {digits}
  {notesMode}
  {unavailable}
  {messages}
  onenter={(digit, withShift) => session?.enter(digit, withShift)}
  onerase={() => session?.clear()}
/>
