import type { Board, Direction } from '@breakroom/2048/rules';

/** The search, on a thread of its own. It takes one question at a time. */
export class HintSearch {
  private readonly worker = new Worker(new URL('./hint.worker', import.meta.url), {
    type: 'module',
  });

  ask(board: Board): Promise<Direction | undefined> {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Direction | undefined>) => {
        resolve(data);
      };
      this.worker.onerror = reject;
      this.worker.postMessage(board);
    });
  }

  stop(): void {
    this.worker.terminate();
  }
}
