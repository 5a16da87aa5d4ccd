import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Action, PlayStatus } from '@breakroom/brick-breaker/rules/core';
import { Icon } from '@breakroom/ui';
import { PostButton, type PostStatus } from '@breakroom/web/posting';
import { injectTexts } from '../i18n';

const BUTTONS = {
  start: { icon: 'play', key: 'Space' },
  launch: { icon: 'play', key: 'Space' },
  'next-stage': { icon: 'play', key: 'Space' },
  resume: { icon: 'play', key: 'P' },
  pause: { icon: 'pause', key: 'P' },
  restart: { icon: 'restart', key: 'R' },
  scores: { icon: 'trophy', key: 'S' },
  quit: { icon: 'close', key: 'Q' },
} as const satisfies Record<Action, unknown>;

/** The first is the main one. A game's end shows the top 10 by itself, and so has no button for it. */
const CHOICES: Readonly<Record<PlayStatus, readonly (Action | 'post')[]>> = {
  idle: ['start', 'scores'],
  playing: ['pause'],
  paused: ['resume', 'post', 'quit'],
  clear: ['next-stage', 'post', 'restart', 'scores', 'quit'],
  gameover: ['post', 'restart', 'quit'],
};

/** A button for each thing that can be done now, with its key. */
@Component({
  selector: 'br-action-bar',
  imports: [Icon, PostButton],
  templateUrl: './action-bar.html',
  styleUrl: './action-bar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ActionBar {
  readonly status = input.required<PlayStatus>();
  readonly postStatus = input.required<PostStatus>();
  /** What this game has no use for. */
  readonly without = input<readonly Action[]>([]);
  /** False where the main button is somewhere else. */
  readonly hasMain = input(true);
  readonly chosen = output<{ action: Action; byTouch: boolean }>();
  readonly post = output();

  protected readonly t = injectTexts();
  protected readonly buttons = BUTTONS;
  protected isTouched = false;
  protected readonly main = computed(() => {
    const [first] = CHOICES[this.status()];
    if (first === 'pause' || !this.hasMain()) return undefined;
    return first === 'post' ? this.choices()[0] : first;
  });
  protected readonly choices = computed(() =>
    CHOICES[this.status()].filter((choice) =>
      choice === 'post'
        ? !['empty', 'hosted'].includes(this.postStatus())
        : !this.without().includes(choice),
    ),
  );

  /** In the template, this assignment could give false, and Angular would then cancel the key. */
  protected setTouched(isTouched: boolean): void {
    this.isTouched = isTouched;
  }
}
