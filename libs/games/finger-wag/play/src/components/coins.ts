import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { injectFormats } from '@breakroom/ui';
import { ART } from '../art';
import { injectTexts } from '../i18n';

@Component({
  selector: 'br-coins',
  template: `<img [src]="coin" [alt]="t('coins')" />{{ sign() }}{{ formats.number(amount()) }}`,
  styles: `
    :host {
      display: inline-flex;
      align-items: center;
      gap: 0.25em;
      font-weight: 800;
      white-space: nowrap;
    }
    img {
      width: 1.2em;
      height: 1.2em;
      overflow: hidden;
    }
  `,
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Coins {
  readonly amount = input.required<number>();
  readonly sign = input('');

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly coin = ART.coin;
}
