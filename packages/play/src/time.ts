import { PuzzleError } from '@puzzles/grid';

/** Where the time comes from. Tests pass their own. */
export interface Time {
  /** The date and time of day. */
  date(): Date;
  /** Milliseconds since any fixed moment. Unlike the date, it never jumps. */
  ticks(): number;
}

/** The device's own clocks. */
const SYSTEM_TIME: Time = { date: () => new Date(), ticks: () => performance.now() };

/** `time`, if it tells the date and the ticks, or the device's own if it is left out. */
export function timeOption(time: Time = SYSTEM_TIME): Time {
  if (typeof time?.date === 'function' && typeof time.ticks === 'function') return time;
  throw new PuzzleError('BAD_OPTION', 'time must have the functions date and ticks.');
}

/** A stopwatch. */
export class Clock {
  private runningSince: number | null = null;

  constructor(
    private readonly time: Time,
    private elapsed = 0,
  ) {}

  get milliseconds(): number {
    const running = this.runningSince === null ? 0 : this.time.ticks() - this.runningSince;
    return Math.round(this.elapsed + Math.max(0, running));
  }

  setRunning(running: boolean): void {
    this.elapsed = this.milliseconds;
    this.runningSince = running ? this.time.ticks() : null;
  }
}

/** A solving time as `4:05` or `1:02:03`. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number): string => String(part % 60).padStart(2, '0');
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}
