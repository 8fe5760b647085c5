<!-- @component Makes the site an app that installs and works offline in the visitor's language. -->
<script lang="ts">
  import type { Locale } from '@puzzles/grid';
  import { dev, version } from '$app/environment';
  import { beforeNavigate } from '$app/navigation';
  import { asset } from '$app/paths';
  import { linkTo, siteUrl } from './links';

  let { locale }: { locale: Locale } = $props();

  /** Storing the site waits for this many milliseconds, so that it does not slow the first puzzle's downloads. */
  const STORE_DELAY = 1500;
  let outdated = false;

  async function storeForOffline(wanted: Locale): Promise<void> {
    const workers = navigator.serviceWorker;
    // This fails offline, or where service workers are forbidden. The site then runs without one.
    await workers.register(`${siteUrl()}service-worker.js`);
    (await workers.ready).active?.postMessage({ locale: wanted, version });
  }

  $effect(() => {
    if (dev) return;
    const wanted = locale;
    const timer = setTimeout(() => storeForOffline(wanted).catch(() => null), STORE_DELAY);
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

  // After an update, the next link to another page is a full page load, which brings in the new version.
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
