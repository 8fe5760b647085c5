<!-- @component A session's keypad. A key fills the cursor's cell or, in Digit first, is chosen for the cells tapped next. -->
<script lang="ts">
  import type { Session } from '@puzzles/play';
  import type { Messages } from '../messages';
  import { reactive } from '../reactive.svelte';
  import KeypadView from './KeypadView.svelte';

  interface Props {
    session: Session | null;
    messages: Messages;
    digitFirst?: boolean;
  }

  let { session, messages, digitFirst }: Props = $props();

  const live = reactive(
    () => session,
    (event) => event === 'move',
  );
  const cursor = $derived(live()?.cursor ?? 0);
  // Every digit keeps its place from region to region, so that the player need not look for it.
  const highest = $derived(Math.max(0, ...(session?.solution.map(Number) ?? [])));
  const notesMode = $derived(live()?.notesMode);
  const onGiven = $derived(!digitFirst && session?.puzzle.givens[cursor] !== null);
  const unavailable = $derived(!session || onGiven || live()?.attempt.paused);
</script>

<KeypadView
  {highest}
  digits={digitFirst ? undefined : session?.valuesAt(cursor)}
  chosen={digitFirst ? live()?.chosenKey : undefined}
  {notesMode}
  {unavailable}
  {messages}
  onenter={(digit, withShift) => (digitFirst ? session?.chooseKey(digit) : session?.enter(digit, withShift))}
  onerase={() => (digitFirst ? session?.chooseKey('erase') : session?.clear())}
/>
