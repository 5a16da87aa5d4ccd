import { Injectable, computed, inject, signal, type Signal } from '@angular/core';
import { Saves } from '@breakroom/browser';
import { newSeed } from '@breakroom/runs';
import * as z from 'zod/mini';
import { EMPTY_WALL, WALL_PATTERN, type Stage, type Wall } from './stage';

const wallSchema = z.string().check(z.regex(WALL_PATTERN));
const draftSchema = z.object({
  id: z.string(),
  title: z.string(),
  wall: wallSchema,
  /** The wall as it was when its maker last cleared it, and their best score on that. */
  cleared: z.optional(z.object({ wall: wallSchema, score: z.int().check(z.nonnegative()) })),
});

export type Draft = z.output<typeof draftSchema>;

/** The stages that this browser keeps, and the one that is open. Each change is saved at once. */
@Injectable()
export class Drafts {
  private readonly slot = inject(Saves).personalSlot('brick-rush:drafts', {
    version: 1,
    schema: z.object({ drafts: z.array(draftSchema) }),
  });
  private readonly openId = signal(this.slot.value()?.drafts[0]?.id ?? newSeed());
  private readonly earlier = signal<readonly Draft[]>([]);

  /** The last one changed comes first. */
  readonly all: Signal<readonly Draft[]> = computed(() => this.slot.value()?.drafts ?? []);
  readonly current: Signal<Draft> = computed(() => {
    const id = this.openId();
    return this.all().find((draft) => draft.id === id) ?? { id, title: '', wall: EMPTY_WALL };
  });
  readonly canUndo: Signal<boolean> = computed(() => this.earlier().length > 0);
  /** Only a wall that its maker has cleared, exactly as it stands, has one. */
  readonly scoreToBeat: Signal<number | undefined> = computed(() => {
    const { wall, cleared } = this.current();
    return cleared?.wall === wall ? cleared.score : undefined;
  });

  open(id: string): void {
    this.openId.set(id);
    this.earlier.set([]);
  }

  openNew(from?: Stage): void {
    this.open(newSeed());
    if (from) this.change({ title: from.title, wall: from.wall });
  }

  rename(title: string): void {
    this.change({ title });
  }

  /** One undo takes back a whole stroke, so the rest of a stroke adds no step. */
  setWall(wall: Wall, continuesStroke = false): void {
    const before = this.current();
    if (wall === before.wall) return;
    if (!continuesStroke) this.earlier.update((drafts) => [...drafts, before]);
    this.change({ wall });
  }

  undo(): void {
    const before = this.earlier().at(-1);
    if (!before) return;
    this.earlier.update((drafts) => drafts.slice(0, -1));
    const { cleared = before.cleared } = this.current();
    // A clear of the wall that returns comes back too, unless it has been bettered since.
    const isLost = before.cleared?.wall === before.wall && cleared?.wall !== before.wall;
    this.change({ wall: before.wall, cleared: isLost ? before.cleared : cleared });
  }

  recordClear(wall: Wall, score: number): void {
    const { cleared } = this.current();
    if (cleared?.wall !== wall || score > cleared.score) this.change({ cleared: { wall, score } });
  }

  /** A draft with no bricks and no title is not kept, which is how one is deleted. */
  private change(fields: Partial<Draft>): void {
    const others = this.slot.read()?.drafts.filter(({ id }) => id !== this.openId()) ?? [];
    const draft = { ...this.current(), ...fields };
    const isBlank = draft.wall === EMPTY_WALL && draft.title === '';
    this.slot.write({ drafts: isBlank ? others : [draft, ...others] });
  }
}
