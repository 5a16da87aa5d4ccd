interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/** Handles one batch at a time. Whatever arrives meanwhile becomes the next batch. */
export class BatchQueue<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private lastBatch: Promise<unknown> = Promise.resolve();

  /** `handle` returns one result for each item, in order, or fails them all. */
  constructor(private readonly handle: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      const opensBatch = this.waiting.push({ item, resolve, reject }) === 1;
      if (opensBatch) this.lastBatch = this.lastBatch.then(() => this.handleWaiting());
    });
  }

  /** Runs a task between two batches. */
  runAlone<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.lastBatch.then(task);
    this.lastBatch = result.catch(() => undefined);
    return result;
  }

  async drained(): Promise<void> {
    await this.lastBatch;
  }

  private async handleWaiting(): Promise<void> {
    const batch = this.waiting;
    this.waiting = [];
    try {
      const results = await this.handle(batch.map(({ item }) => item));
      results.forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
