/** Each dead end counts this much more than the one before it. */
const GROWTH = 1.05;
const RESCALE_ABOVE = 1e100;
const ABSENT = -1;

/** A heap of variables, with the one on top that had most to do with the latest dead ends. */
export class ActivityHeap {
  readonly activity: Float64Array;
  private readonly heap: number[] = [];
  private readonly placeOf: Int32Array;
  private increment = 1;

  constructor(variables: number) {
    this.activity = new Float64Array(variables);
    this.placeOf = new Int32Array(variables).fill(ABSENT);
    for (let variable = 0; variable < variables; variable++) this.add(variable);
  }

  /** Puts a variable back, if it was taken. */
  add(variable: number): void {
    if (this.placeOf[variable] === ABSENT) this.raise(variable, this.heap.push(variable) - 1);
  }

  /** Takes the most active variable, if any is left. */
  take(): number | undefined {
    const { heap, activity } = this;
    const top = heap[0];
    const last = heap.pop();
    if (last === undefined) return undefined;
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      this.put(heap[child], place);
      place = child;
    }
    if (heap.length > 0) this.put(last, place);
    this.placeOf[top] = ABSENT;
    return top;
  }

  /** Counts a variable's part in a dead end, `weight` times. */
  bump(variable: number, weight = 1): void {
    this.activity[variable] += weight * this.increment;
    if (this.placeOf[variable] !== ABSENT) this.raise(variable, this.placeOf[variable]);
  }

  /** Makes the dead ends so far count for less. */
  age(): void {
    this.increment *= GROWTH;
    if (this.increment < RESCALE_ABOVE) return;
    for (let i = 0; i < this.activity.length; i++) this.activity[i] /= RESCALE_ABOVE;
    this.increment /= RESCALE_ABOVE;
  }

  private raise(variable: number, from: number): void {
    const { heap, activity } = this;
    let place = from;
    while (place > 0 && activity[heap[(place - 1) >> 1]] < activity[variable]) {
      this.put(heap[(place - 1) >> 1], place);
      place = (place - 1) >> 1;
    }
    this.put(variable, place);
  }

  private put(variable: number, place: number): void {
    this.heap[place] = variable;
    this.placeOf[variable] = place;
  }
}
