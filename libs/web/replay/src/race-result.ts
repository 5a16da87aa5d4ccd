import {
  ChangeDetectionStrategy,
  Component,
  afterNextRender,
  computed,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Entry } from '@breakroom/contract';
import type { ArcadeGame } from '@breakroom/runs';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { ScoreDialogs } from '@breakroom/web/posting';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-race-result',
  imports: [Icon, RouterLink],
  templateUrl: './race-result.html',
  styleUrls: ['../../../ui/src/page.css', './sheet.css', './race-result.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceResult {
  readonly entry = input.required<Entry>();
  readonly game = input.required<ArcadeGame>();
  readonly score = input.required<number>();
  readonly again = output();

  private readonly dialogs = inject(ScoreDialogs);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly name = computed(() => isolated(this.entry().name));
  protected readonly outcome = computed(() => {
    const gap = this.score() - this.entry().score;
    return gap > 0 ? 'won' : gap < 0 ? 'lost' : 'drawn';
  });

  constructor() {
    // Not on Again, which a last key of the game would press.
    afterNextRender(() => {
      this.heading().nativeElement.focus();
    });
  }

  protected share(): void {
    const { id, name, score: other } = this.entry();
    const values = { name, other, own: this.score(), game: this.game().title() };
    void this.dialogs.shareText(this.t(`race.share.${this.outcome()}`, values), `race/${id}`);
  }
}
