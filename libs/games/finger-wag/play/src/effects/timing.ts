import { gsap } from 'gsap';

export interface Mood {
  /** How much faster than normal to play. */
  readonly pace: number;
  readonly isCalm: boolean;
}

/** Left alone, GSAP asks for frames for two seconds after it loads, and after its last tween. */
export function restTicker(): void {
  if (gsap.globalTimeline.getChildren().length === 0) gsap.ticker.sleep();
}
