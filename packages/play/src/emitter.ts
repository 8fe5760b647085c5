/** The base of every class that tells listeners of its changes. */
export class Emitter<Event> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Calls `listener` at every change, until the function returned is called. */
  subscribe(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
