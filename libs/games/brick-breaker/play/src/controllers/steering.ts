import type { SteeringIntent } from './intents';

/**
 * Decides where the paddle will be at the next tick. Knowing that ahead lets the very next frame
 * show an input, and keeps a key tap that falls between two ticks.
 */
export class Steering {
  /** Unrounded, so that a slow drag adds up. */
  private exactTarget = 0;
  private direction = 0;
  private isByKeys = false;

  /** `keepIn` follows the paddle's width, which can change. */
  constructor(
    private readonly keySpeed: number,
    private readonly keepIn: (x: number) => number,
  ) {}

  get target(): number {
    return Math.round(this.keepIn(this.exactTarget));
  }

  /** The last used of keys and pointer wins. */
  follow(intent: SteeringIntent): void {
    if (intent.type === 'hold') {
      this.direction = intent.direction;
      this.isByKeys ||= intent.direction !== 0;
    } else {
      this.exactTarget = this.keepIn(
        intent.type === 'point' ? intent.x : this.keepIn(this.exactTarget) + intent.dx,
      );
      this.isByKeys = false;
    }
  }

  /** Takes a held key's next step, once the paddle has made the last. */
  plan(paddleX: number): void {
    if (!this.isByKeys || this.target !== paddleX) return;
    this.exactTarget = this.keepIn(paddleX + this.direction * this.keySpeed);
  }

  stopAt(paddleX: number): void {
    this.exactTarget = paddleX;
  }

  /** Keys glide towards the target, and a pointer is there already. */
  shownX(paddleX: number, progress: number): number {
    return this.isByKeys ? paddleX + (this.target - paddleX) * progress : this.target;
  }
}
