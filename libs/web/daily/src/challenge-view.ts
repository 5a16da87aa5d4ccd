import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
  type Type,
} from '@angular/core';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { SET_GAME, type SetGame, type TryHost } from '@breakroom/runs';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { Notices, injectFormats } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { Identity } from '@breakroom/web/players';
import { afterShownEnd } from '@breakroom/web/posting';
import { injectTimeLeft } from './time-left';
import type { AnySession, DailyTry } from './daily-try';
import { followTry } from './follow-try';
import { injectTexts } from './i18n';
import { TryIntro } from './try-intro';
import { TryResult } from './try-result';

export interface OpenedChallenge {
  readonly dailyTry: DailyTry;
  readonly page: Type<unknown>;
  /** Its board takes no more runs, and all that is left is to practise on a saved one. */
  readonly isClosed: boolean;
}

type Stage = 'intro' | 'warm-up' | 'try' | 'result' | 'review' | 'practice';

/** A challenge from the word before the try to the practice after it. Only those two play the day's seed. */
@Component({
  selector: 'br-challenge-view',
  imports: [NgComponentOutlet, RouterLink, TryIntro, TryResult],
  templateUrl: './challenge-view.html',
  styleUrl: './challenge-view.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeView {
  readonly opened = input.required<OpenedChallenge>();
  /** The board has another seed by now. */
  readonly outdated = output();

  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly identity = inject(Identity);
  private readonly notices = inject(Notices);
  private readonly ask = injectAsk();
  private isAsking = false;

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly timeLeft = injectTimeLeft();
  protected readonly stage = linkedSignal(() => {
    const opened = this.opened();
    return untracked(() => this.firstStage(opened));
  });
  protected readonly review = signal<{ viewer: Type<unknown>; player: ReplayPlayer } | undefined>(
    undefined,
  );
  protected readonly gameInjector = computed(() => {
    const providers = [{ provide: SET_GAME, useValue: this.challengeFor(this.stage()) }];
    return Injector.create({ providers, parent: this.injector });
  });

  constructor() {
    afterShownEnd(() => {
      if (this.stage() === 'try') this.show('result');
    });
    effect(() => {
      const { dailyTry } = this.opened();
      if (dailyTry.isVoid()) this.outdated.emit();
      if (!dailyTry.isDone() || !['intro', 'try'].includes(this.stage())) return;
      const { session } = dailyTry;
      // It was ended elsewhere, so there is no end here to play out.
      if (!session?.rules.isOver(session.state)) this.stage.set('result');
    });
  }

  protected show(wanted: Stage): void {
    const { dailyTry } = this.opened();
    const stage = wanted === 'try' && dailyTry.isDone() ? 'result' : wanted;
    this.stage.set(stage);
    if (stage === 'review') void this.loadReview();
    // So that a reload comes back to it.
    const play = stage === 'practice' || stage === 'warm-up' ? stage : null;
    if (play !== this.route.snapshot.queryParamMap.get('play'))
      void this.router.navigate([], {
        queryParams: { play },
        queryParamsHandling: 'merge',
        replaceUrl: true,
      });
  }

  private firstStage({ dailyTry, isClosed }: OpenedChallenge): Stage {
    const asked = this.route.snapshot.queryParamMap.get('play');
    const { identity } = this;
    const isKnown = !!(identity.profile() ?? identity.givenName());
    if (isClosed) return 'practice';
    if (dailyTry.isDone()) return asked === 'practice' ? asked : 'result';
    if (dailyTry.run() && isKnown) return 'try';
    return asked === 'warm-up' ? asked : 'intro';
  }

  private challengeFor(stage: Stage): SetGame {
    const { dailyTry } = this.opened();
    const { day, seed } = dailyTry.challenge;
    if (stage === 'try') return { kind: stage, day, seed, host: this.hostFor(dailyTry) };
    return stage === 'practice' ? { kind: stage, day, seed } : { kind: 'warm-up', day };
  }

  private hostFor(dailyTry: DailyTry): TryHost {
    let reads = 0;
    const readBeforeInput = (): void => {
      reads++;
      void dailyTry.readBriefly().finally(() => reads--);
    };
    return {
      follow: (session) => {
        followTry(dailyTry, session as AnySession, readBeforeInput);
      },
      isHeld: () => reads > 0,
      postNow: () => void dailyTry.post(),
      restart: () => this.restart(dailyTry),
      leave: () => void this.router.navigateByUrl('/'),
      showResult: () => {
        this.show('result');
      },
    };
  }

  private async restart(dailyTry: DailyTry): Promise<void> {
    const { t } = this;
    dailyTry.session?.save();
    const run = dailyTry.run();
    if (!run || this.isAsking) return;
    if (!run.done) {
      this.isAsking = true;
      const answers = [{ id: 'end', label: t('end.confirm'), isFinal: true }];
      const lines = [t('end.warning', { score: run.score }), t('end.leave')];
      const answer = await this.ask({ heading: t('end.title'), lines, answers });
      this.isAsking = false;
      if (!answer) return;
      dailyTry.end();
    }
    this.show('practice');
  }

  private async loadReview(): Promise<void> {
    const { dailyTry } = this.opened();
    const { game, challenge } = dailyTry;
    const run = dailyTry.run();
    this.review.set(undefined);
    try {
      const [{ ReplayViewer: viewer }, kit] = await Promise.all([
        import('@breakroom/web/replay/viewer'),
        game.loadReplay(),
      ]);
      if (run)
        this.review.set({
          viewer,
          player: new ReplayPlayer(kit, { ...run, game: game.id, seed: challenge.seed }),
        });
    } catch {
      this.notices.mention(() => this.t('daily.unavailable'));
      this.show('result');
    }
  }
}
