const REST_PER_WORK = 3;

/** Repeats a read on demand: one at a time, with a rest that grows with the time the last one took. */
export class Refresher {
  private wanted = false;
  private busy = false;

  /** `read` must not reject. Whatever is asked before `ready` takes one read after it. */
  constructor(
    private readonly read: () => Promise<void>,
    private readonly leastRestMs: number,
    private readonly ready?: Promise<void>,
  ) {}

  readonly ask = (): void => {
    this.wanted = true;
    if (!this.busy) void this.work();
  };

  private async work(): Promise<void> {
    this.busy = true;
    if (this.ready) await this.ready;
    while (this.wanted) {
      this.wanted = false;
      const began = performance.now();
      await this.read();
      const rest = Math.max(this.leastRestMs, Math.min(5_000, REST_PER_WORK * (performance.now() - began)));
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.busy = false;
  }
}
