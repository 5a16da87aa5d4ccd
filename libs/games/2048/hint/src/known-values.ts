import type { SearchBoard } from './search-board';

const SLOT_BITS = 14;
const SLOTS = 1 << SLOT_BITS;

/** The values of boards already searched. A board evicts whichever had its slot. */
export class KnownValues {
  private readonly keys = new Int32Array(2 * SLOTS);
  private readonly values = new Int32Array(SLOTS);

  /** No board in a search is empty, so a key of zero matches none. */
  clear(): void {
    this.keys.fill(0);
  }

  get({ upperKey, lowerKey }: SearchBoard): number | undefined {
    const slot = slotOf(upperKey, lowerKey);
    const isKnown = this.keys[2 * slot] === upperKey && this.keys[2 * slot + 1] === lowerKey;
    return isKnown ? this.values[slot] : undefined;
  }

  set({ upperKey, lowerKey }: SearchBoard, value: number): void {
    const slot = slotOf(upperKey, lowerKey);
    this.keys[2 * slot] = upperKey;
    this.keys[2 * slot + 1] = lowerKey;
    this.values[slot] = value;
  }
}

function slotOf(upperKey: number, lowerKey: number): number {
  const mixed = Math.imul(upperKey, 0x9e3779b1) + Math.imul(lowerKey, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - SLOT_BITS);
}
