<!-- @component Makes the site an app that installs and works offline in the visitor's language. -->
<script lang="ts">
  import type { Locale } from '@puzzles/grid';
  import { dev, version } from '$app/environment';
  import { beforeNavigate } from '$app/navigation';
  import { asset } from '$app/paths';
  import { availability } from './availability.svelte';
  import { linkTo, siteUrl } from './links';

  let { locale }: { locale: Locale } = $props();

  /** Storing the site waits for this many milliseconds, so that it does not slow the first puzzle's downloads. */
  const STORE_DELAY = 1500;
  let registration: ServiceWorkerRegistration | undefined;
  let outdated = false;

  /** Has the service worker store a language. Its answer says whether all of it is there. */
  function store(wanted: Locale): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: whole }) => {
      if (wanted === locale) availability.stored = whole ? wanted : null;
      port1.close();
    };
    navigator.serviceWorker?.controller?.postMessage({ locale: wanted, version }, [port2]);
  }

  async function start(wanted: Locale): Promise<void> {
    if (dev) return;
    try {
      store(wanted);
      registration = await navigator.serviceWorker.register(`${siteUrl()}service-worker.js`);
    } catch {
      // This fails offline, or where service workers are forbidden. The site then runs without one.
    }
  }

  $effect(() => {
    const wanted = locale;
    const timer = setTimeout(() => start(wanted), STORE_DELAY);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    let controlled = Boolean(workers?.controller);
    const noteUpdate = (): void => {
      outdated = controlled;
      controlled = true;
      store(locale);
    };
    workers?.addEventListener('controllerchange', noteUpdate);
    return () => workers?.removeEventListener('controllerchange', noteUpdate);
  });

  // After an update, the next link to another page is a full page load, which brings in the new version. That also
  // hands over a page that the worker does not serve, such as `/puzzles` on a host that strips the slash.
  beforeNavigate(({ from, to, type, cancel }) => {
    const unserved = registration?.active && !navigator.serviceWorker.controller;
    if (!(outdated || unserved) || type !== 'link' || !to?.route.id) return;
    if (to.url.pathname === from?.url.pathname) return;
    outdated = false;
    cancel();
    location.href = to.url.href;
  });
</script>

<svelte:window ononline={() => start(locale)} />

<svelte:head>
  <link rel="manifest" href={linkTo('manifest.webmanifest', locale)} />
  <link rel="apple-touch-icon" href={asset('/icon-192.png')} />
  <meta name="theme-color" content="#f9f6ef" media="(prefers-color-scheme: light)" />
  <meta name="theme-color" content="#101113" media="(prefers-color-scheme: dark)" />
</svelte:head>
