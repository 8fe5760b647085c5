const waiting = new Set<() => void>();

function runWaiting(): void {
  const jobs = [...waiting];
  waiting.clear();
  for (const job of jobs) job();
}

/** Runs a job just after the next frame is drawn, so that it does not hold that frame up. */
export function afterFrame(job: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(() => setTimeout(runWaiting));
  waiting.add(job);
}
