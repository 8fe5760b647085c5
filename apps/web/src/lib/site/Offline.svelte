<!-- @component Makes the site an app that installs and works offline in the visitor's language. -->
<script lang="ts">
  import type { Locale } from '@puzzles/grid';
  import { dev, version } from '$app/environment';
  import { beforeNavigate } from '$app/navigation';
  import { asset } from '$app/paths';
  import { linkTo, siteUrl } from './links';

  let { locale }: { locale: Locale } = $props();

  /** The first puzzle has the network to itself for this long. */
  const HEAD_START = 1500;
  let outdated = false;

  async function keepOffline(wanted: Locale): Promise<void> {
    const workers = navigator.serviceWorker;
    // Offline, or where workers are forbidden, this fails, and the site works as well as it can without.
    await workers.register(`${siteUrl()}service-worker.js`);
    (await workers.ready).active?.postMessage({ locale: wanted, version });
  }

  $effect(() => {
    if (dev) return;
    const wanted = locale;
    const timer = setTimeout(() => keepOffline(wanted).catch(() => null), HEAD_START);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    let controlled = Boolean(workers?.controller);
    const noteUpdate = (): void => {
      outdated = controlled;
      controlled = true;
    };
    workers?.addEventListener('controllerchange', noteUpdate);
    return () => workers?.removeEventListener('controllerchange', noteUpdate);
  });

  // An update comes in when the visitor leaves for another page anyway.
  beforeNavigate(({ from, to, type, cancel }) => {
    if (!outdated || type !== 'link' || !to?.route.id || to.url.pathname === from?.url.pathname) return;
    outdated = false;
    cancel();
    location.href = to.url.href;
  });
</script>

<svelte:head>
  <link rel="manifest" href={linkTo('manifest.webmanifest', locale)} />
  <link rel="apple-touch-icon" href={asset('/icon-192.png')} />
  <meta name="theme-color" content="#f9f6ef" media="(prefers-color-scheme: light)" />
  <meta name="theme-color" content="#101113" media="(prefers-color-scheme: dark)" />
</svelte:head>
