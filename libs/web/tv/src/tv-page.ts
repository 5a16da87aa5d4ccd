import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { injectFormats } from '@breakroom/ui';
import { QrCode } from '@breakroom/ui/qr-code';
import { Ceremony, injectCupWords, rankedTeams } from '@breakroom/web/cups';
import { readSite } from '@breakroom/web/site';
import { injectTexts } from './i18n';
import { keepScreenAwake } from './keep-screen-awake';
import { RankingList } from './ranking-list';
import { RecordReplay } from './record-replay';
import { SlideShow } from './slide-show';
import { ROWS } from './slides';
import { widthOf } from './text-width';

/** The page for a screen in the lounge. It takes no input. */
@Component({
  selector: 'br-tv-page',
  imports: [Ceremony, QrCode, RankingList, RecordReplay],
  providers: [SlideShow],
  templateUrl: './tv-page.html',
  styleUrl: './tv-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TvPage {
  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly cupWords = injectCupWords();
  protected readonly show = inject(SlideShow);
  protected readonly site = readSite();
  protected readonly address = inject(DOCUMENT).baseURI;
  protected readonly rows = ROWS;
  protected readonly widthOf = widthOf;
  protected readonly rankedTeams = rankedTeams;

  constructor() {
    keepScreenAwake(inject(DOCUMENT)).pipe(takeUntilDestroyed()).subscribe();
  }
}
