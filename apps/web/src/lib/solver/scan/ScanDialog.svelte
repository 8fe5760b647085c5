<!-- @component Asks for a picture, waits while it is read, says why it could not be, and has its corners adjusted. -->
<script lang="ts">
  import { Icon, type Messages } from '@puzzles/board/unstable';
  import { Camera, Crop, Image, Lock } from 'lucide';
  import { MediaQuery } from 'svelte/reactivity';
  import FileButton from '$lib/site/FileButton.svelte';
  import PageDialog from '$lib/site/PageDialog.svelte';
  import AdjustButton from './AdjustButton.svelte';
  import CornerForm from './CornerForm.svelte';
  import type { ScanMessages } from './messages';
  import type { Scanner, Stage } from './scanner.svelte';

  interface Props {
    scanner: Scanner;
    stage: Stage;
    messages: Messages;
    words: ScanMessages;
  }

  let { scanner, stage, messages, words }: Props = $props();

  const id = $props.id();
  /** Other devices ignore the wish for a camera, and would show two buttons that do the same. */
  const isHandheld = new MediaQuery('pointer: coarse');

  let dialog: PageDialog;
  let content: HTMLElement;

  const failed = $derived(stage.name === 'failed' ? stage : null);
  const canAdjust = $derived(failed?.framing !== undefined && failed.fault.kind !== 'noScanner');
  const open = ([file]: File[]): void => void scanner.open(file);

  // Each stage has other buttons, so the one with the focus has gone. The dialog opens before this runs.
  const stageName = $derived(stage.name);
  $effect(() => {
    void stageName;
    content.querySelector('button')?.focus();
  });
</script>

<div class={stage.name}>
  <PageDialog
    title={stage.name === 'adjusting' ? words.corners.title : words.title}
    closeLabel={messages.close}
    onclose={() => scanner.dismiss()}
    bind:this={dialog}
  >
    <div class="content" bind:this={content}>
      {#if stage.name === 'adjusting'}
        <CornerForm {scanner} framing={stage.framing} {messages} words={words.corners} />
      {:else if stage.name === 'working'}
        <p id="{id}-working">{words.working}</p>
        <progress aria-labelledby="{id}-working"></progress>
        <button
          type="button"
          class="pz-button"
          aria-describedby="{id}-working"
          onclick={() => dialog.close()}
        >
          {words.cancel}
        </button>
      {:else}
        {#if failed}
          {const { fault } = $derived(failed)}
          <p class="fault" role="alert">
            {fault.kind === 'undecodable' ? words.undecodable(fault.format) : words.faults[fault.kind]}
          </p>
        {/if}
        {#if !failed || canAdjust}<p>{words.tip}</p>{/if}
        {#if failed?.framing}
          {const framing = $derived(failed.framing)}
          <button
            type="button"
            class="pz-button pz-primary"
            onclick={() => (canAdjust ? scanner.adjust(framing) : scanner.read(framing))}
          >
            {#if canAdjust}<Icon icon={Crop} />{words.corners.title}{:else}{words.retry}{/if}
          </button>
        {/if}
        {#if isHandheld.current}
          <FileButton
            label={words.take}
            icon={Camera}
            accept="image/*"
            camera
            primary={!failed}
            onchoose={open}
          />
        {/if}
        <FileButton
          label={words.choose}
          icon={Image}
          accept="image/*"
          primary={!failed && !isHandheld.current}
          onchoose={open}
        />
        {#if !failed && scanner.picture}
          <AdjustButton {scanner} {words} />
        {/if}
        {#if !isHandheld.current}<p class="muted">{words.otherWays}</p>{/if}
      {/if}
      {#if stage.name === 'choosing'}<p class="muted privacy"><Icon icon={Lock} />{words.privacy}</p>{/if}
    </div>
  </PageDialog>
</div>

<style>
  .adjusting {
    --pz-dialog-width: 44rem;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-2);
  }

  p {
    margin: 0 0 var(--pz-1);
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  p.muted {
    margin: 0;
    font-size: 0.875rem;
  }

  .fault {
    color: var(--pz-error);
    font-weight: 600;
  }

  p.privacy {
    display: flex;
    gap: var(--pz-2);
    margin-top: var(--pz-1);
  }

  progress {
    width: 100%;
    margin-bottom: var(--pz-2);
    accent-color: var(--pz-accent);
  }
</style>
