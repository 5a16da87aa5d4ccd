import { queueOptionsSymbol, type Piscina } from 'piscina';

type TaskQueue = Piscina['options']['taskQueue'];
type Task = Parameters<TaskQueue['push']>[0];

/** Marks a task with its size, for `ShortestFirst`. */
export function sized<Work extends object>(work: Work, size: number): Work {
  return { ...work, [queueOptionsSymbol]: { size } };
}

/** A queue for the worker threads, in which a run passes those with longer texts. */
export class ShortestFirst implements TaskQueue {
  private readonly tasks: Task[] = [];

  get size(): number {
    return this.tasks.length;
  }

  push(task: Task): void {
    const before = this.tasks.findLastIndex((other) => sizeOf(other) <= sizeOf(task));
    this.tasks.splice(before + 1, 0, task);
  }

  shift(): Task | null {
    return this.tasks.shift() ?? null;
  }

  remove(task: Task): void {
    const index = this.tasks.indexOf(task);
    if (index >= 0) this.tasks.splice(index, 1);
  }
}

function sizeOf(task: Task): number {
  return (task[queueOptionsSymbol] as { size: number }).size;
}
