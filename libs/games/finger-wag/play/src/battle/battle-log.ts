import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { injectTexts } from '../i18n';

/** The newest line is uncovered letter by letter, which costs no layout and reads out whole. */
@Component({
  selector: 'br-battle-log',
  template: `
    <div role="log" tabindex="0" [attr.aria-label]="t('log.title')">
      <div>
        @for (line of lines(); track $index) {
          <p [class.newest]="$last" [style.--letters]="line.length">{{ line }}</p>
        }
      </div>
    </div>
  `,
  styleUrl: './battle-log.css',
  host: { '[style.--slowness]': '1 / pace()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleLog {
  readonly lines = input.required<readonly string[]>();
  readonly pace = input.required<number>();

  protected readonly t = injectTexts();
}
