import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { isolated } from '@breakroom/ui';
import { Identity } from '@breakroom/web/players';
import { AutoPost } from '../auto-post';
import { injectTexts } from './i18n';

/** Offered once there is a name to post under. */
@Component({
  selector: 'br-auto-post-choice',
  template: `
    @if (identity.name(); as name) {
      <label>
        <input
          #box
          type="checkbox"
          [checked]="autoPost.isOn()"
          (change)="autoPost.choose(box.checked)"
        />
        <span>
          {{ t('auto.label') }}
          <small class="muted" translate="no">{{ t('auto.help', { name: isolated(name) }) }}</small>
        </span>
      </label>
    }
  `,
  styles: `
    label {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 0.6rem;
      min-height: var(--touch-target);
      font-size: 0.875rem;
      font-weight: 700;
      line-height: 1.25;
      cursor: pointer;
    }
    input {
      width: 1.5rem;
      height: 1.5rem;
    }
    small {
      display: block;
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AutoPostChoice {
  protected readonly t = injectTexts();
  protected readonly identity = inject(Identity);
  protected readonly autoPost = inject(AutoPost);
  protected readonly isolated = isolated;
}
