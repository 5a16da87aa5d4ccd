import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  Injector,
  computed,
  effect,
  inject,
  runInInjectionContext,
} from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  ActivationEnd,
  NavigationEnd,
  NavigationError,
  NavigationStart,
  Router,
  RouterLink,
  RouterOutlet,
} from '@angular/router';
import {
  Saves,
  ignoreAccidentalInput,
  holdHostPageStill,
  injectReloadOnce,
  isEmbedded,
} from '@breakroom/browser';
import type { Page } from '@breakroom/contract';
import { SoundControls, Speaker } from '@breakroom/sound';
import { Icon, NoticeList, Preferences } from '@breakroom/ui';
import { Identity } from '@breakroom/web/players';
import { readSite } from '@breakroom/web/site';
import { filter, map, merge } from 'rxjs';
import { GAMES, type ExtraPage, type GameId } from '../games';
import { injectTexts } from '../i18n';
import { ChaseSlot } from './chase-slot';
import { followPlayer } from './follow-player';
import { keepForOffline, offerNewReleases, type Place } from './releases';

@Component({
  selector: 'br-root',
  imports: [ChaseSlot, Icon, NoticeList, RouterLink, RouterOutlet, SoundControls],
  templateUrl: './shell.html',
  styleUrl: './shell.css',
  host: { class: 'site-frame', '[class.fits-window]': 'fitsWindow()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Shell {
  private readonly document = inject(DOCUMENT);
  private readonly location = inject(Location);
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
  private readonly entryUrl = this.location.path() || '/';

  protected readonly t = injectTexts();
  protected readonly preferences = inject(Preferences);
  protected readonly logo = readSite().logo ?? 'favicon.svg';
  protected readonly title = computed(() => readSite().title ?? this.t('brand'));
  protected readonly isEmbedded = isEmbedded();
  protected readonly isLoading = computed(() => this.navigation() instanceof NavigationStart);
  protected readonly path = computed(() => pathOf(this.navigation()?.url ?? this.entryUrl));
  /** With no header, this is the way back to what the host page chose to show. */
  protected readonly entry = {
    path: pathOf(this.entryUrl),
    url: inject(Router).parseUrl(this.entryUrl),
  };

  /** The address of a page whose code could not be fetched. Only a full load tries it again. */
  protected readonly failedUrl = computed(() => {
    const navigation = this.navigation();
    return navigation instanceof NavigationError
      ? this.location.prepareExternalUrl(navigation.url)
      : undefined;
  });

  private readonly page = toSignal(
    inject(Router).events.pipe(
      filter((event) => event instanceof ActivationEnd),
      map(({ snapshot }) => snapshot.data as Page & { game?: GameId; extra?: ExtraPage }),
    ),
  );
  protected readonly fitsWindow = computed(() =>
    ['play', 'daily', 'extra', 'replay', 'race'].includes(this.page()?.name ?? ''),
  );
  protected readonly isTv = computed(() => this.path() === 'tv');
  protected readonly hasChase = computed(() => ['play', 'daily'].includes(this.page()?.name ?? ''));
  private readonly place = computed((): Place => {
    if (!(this.navigation() instanceof NavigationEnd)) return 'loading';
    // A screen in the lounge has nobody to ask, and loads a new release by itself.
    return ['play', 'daily', 'extra', 'race', 'tv'].includes(this.page()?.name ?? '')
      ? 'game'
      : 'between-games';
  });

  constructor() {
    this.removeFirstPaint();
    this.keepTitle();
    this.keepSoundKit();
    this.warnOfStorageInGames();
    this.keepSwitchesInAddress();
    this.reloadWhenStale();
    merge(holdHostPageStill(), ignoreAccidentalInput(this.document))
      .pipe(takeUntilDestroyed())
      .subscribe();
    const places$ = toObservable(this.place);
    keepForOffline(places$);
    offerNewReleases(places$);
    if (!this.isTv()) followPlayer(places$);
    if (parent !== window) this.tellHostPage();
  }

  private tellHostPage(): void {
    const injector = inject(Injector);
    const hasOwnHeight = computed(() => !!this.page() && !this.fitsWindow() && !this.isTv());
    void import('@breakroom/web/embed').then(({ tellHostPage }) => {
      runInInjectionContext(injector, () => {
        tellHostPage(hasOwnHeight);
      });
    });
  }

  /** In the frame in which the page itself is drawn. */
  private removeFirstPaint(): void {
    effect(() => {
      if (this.navigation() && !this.isLoading())
        this.document.querySelector('.first-paint')?.remove();
    });
  }

  private keepTitle(): void {
    effect(() => {
      const { name = 'lobby', game, extra } = this.page() ?? {};
      const parts = [
        name !== 'lobby' && name !== 'play' && name !== 'extra' && this.t(`page.${name}`),
        extra && this.t(`page.${extra}`),
        game && this.t(`${game}.title`),
        this.title(),
      ];
      this.document.title = parts.filter(Boolean).join(' · ');
    });
  }

  private keepSoundKit(): void {
    const speaker = inject(Speaker);
    effect(() => {
      const page = this.page();
      const game = GAMES.find(({ id }) => id === page?.game);
      // A race names its sounds once it can be played, so that they do not delay it.
      if (page && page.name !== 'race')
        speaker.useKit(this.fitsWindow() ? game?.loadSounds : undefined);
    });
  }

  private warnOfStorageInGames(): void {
    const saves = inject(Saves);
    effect(() => {
      if (['play', 'daily', 'extra'].includes(this.page()?.name ?? '')) saves.noteGameOpened();
    });
  }

  /** An address that names a language or a theme follows the switches, so that a reload does too. */
  private keepSwitchesInAddress(): void {
    effect(() => {
      this.preferences.language();
      this.preferences.theme();
      if (this.navigation() instanceof NavigationEnd)
        this.location.replaceState(this.location.path(true), '', this.location.getState());
    });
  }

  /** When a page's code has gone from the server, or the games on the page are another player's. */
  private reloadWhenStale(): void {
    const reloadOnce = injectReloadOnce();
    effect(() => {
      if (this.failedUrl()) reloadOnce(this.failedUrl());
    });
    const [identity, saves] = [inject(Identity), inject(Saves)];
    effect(() => {
      if (identity.hasChanged() && saves.isReliable) this.document.location.reload();
    });
  }
}

function pathOf(url: string): string {
  return url.replace(/^\/|\/?([?#].*)?$/g, '');
}
