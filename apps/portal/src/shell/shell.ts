import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  computed,
  effect,
  inject,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import {
  NavigationEnd,
  NavigationError,
  NavigationStart,
  Router,
  RouterLink,
  RouterOutlet,
} from '@angular/router';
import { Icon, NoticeList, Preferences } from '@breakroom/ui';
import { filter } from 'rxjs';
import { GAMES } from '../games';
import { injectTexts } from '../i18n';

@Component({
  selector: 'br-root',
  imports: [Icon, NoticeList, RouterLink, RouterOutlet],
  templateUrl: './shell.html',
  styleUrl: './shell.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  private readonly document = inject(DOCUMENT);
  private readonly navigation = toSignal(
    inject(Router).events.pipe(
      filter(
        (event) =>
          event instanceof NavigationStart ||
          event instanceof NavigationEnd ||
          event instanceof NavigationError,
      ),
    ),
  );

  protected readonly t = injectTexts();
  protected readonly preferences = inject(Preferences);
  protected readonly isLoading = computed(() => this.navigation() instanceof NavigationStart);

  /** The address of a page whose code could not be fetched. Only a full load tries it again. */
  protected readonly failedUrl = computed(() => {
    const navigation = this.navigation();
    return navigation instanceof NavigationError ? `.${navigation.url}` : undefined;
  });

  protected readonly game = computed(() => {
    const [, firstSegment] = this.navigation()?.url.split(/[/?#]/) ?? [];
    return GAMES.find(({ id }) => id === firstSegment)?.id;
  });

  constructor() {
    effect(() => {
      const game = this.game();
      const brand = this.t('brand');
      this.document.title = game ? `${this.t(`${game}.title`)} · ${brand}` : brand;
    });
  }
}
