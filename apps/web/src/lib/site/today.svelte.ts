import { progress } from './player';

/**
 * The local date in a component, or `null` while prerendering. It is looked up again every few seconds:
 * a timer set for midnight would be wrong after sleep, travel or a change of the clocks.
 */
export function watchToday(): () => string | null {
  let today: string | null = $state(null);
  $effect(() => {
    const update = (): void => void (today = progress.today);
    const timer = setInterval(update, 5000);
    document.addEventListener('visibilitychange', update);
    update();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', update);
    };
  });
  return () => today;
}
