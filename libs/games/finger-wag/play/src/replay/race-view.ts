import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type {
  Battle,
  Card,
  CardPick,
  Fighter,
  GauntletState,
  JourneyState,
  RivalId,
} from '@breakroom/finger-wag/rules';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { map, pairwise, startWith } from 'rxjs';
import { ART } from '../art';
import { injectTexts } from '../i18n';

type State = GauntletState | JourneyState;

interface Choice {
  readonly icon: string;
  readonly name: () => string;
}

/** The other run in a race of either mode: its last choice, and how its battle stands. */
@Component({
  selector: 'br-finger-wag-race',
  template: `
    @let now = shown();
    @if (now.choice; as choice) {
      <p><img alt="" [src]="choice.icon" />{{ t('race.chose', { choice: choice.name() }) }}</p>
    } @else {
      <p class="muted">{{ t('race.waits') }}</p>
    }
    @for (fighter of now.fighters; track $index) {
      <label>
        <span class="truncated">{{ nameOf(fighter.name) }}</span>
        <meter [max]="fighter.maxHp" [value]="fighter.hp"></meter>
      </label>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.15rem;
      width: 100cqw;
      font-size: clamp(0.75rem, 6.5cqw, 0.9375rem);
      line-height: 1.2;
    }
    p {
      display: flex;
      align-items: center;
      gap: 0.3rem;
      min-height: 2.4em;
      font-weight: 700;
    }
    img {
      flex: none;
      width: 2.2em;
      height: 2.2em;
    }
    label {
      display: grid;
      grid-template-columns: 4em minmax(0, 1fr);
    }
    meter {
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceView {
  private readonly player = inject<ReplayPlayer<State, CardPick>>(ReplayPlayer);

  protected readonly t = injectTexts();
  protected readonly shown = toSignal(
    this.player.updates$.pipe(
      // A choice is named from the state before it, which the next step changes in place.
      map((update) => ({ ...update, next: this.nextChoice(update.state) })),
      startWith(undefined),
      pairwise(),
      map(([before, now]) => ({
        choice: now?.cause === 'step' ? before?.next : undefined,
        fighters: fightersOf(now && battleIn(now.state)),
      })),
    ),
    { requireSync: true },
  );

  protected nameOf(fighter: RivalId | 'player'): string {
    return this.t(`name.${fighter}`);
  }

  private nextChoice(state: State): Choice | undefined {
    const { t } = this;
    const pick = this.player.nextInput() ?? 0;
    const phase = 'phase' in state ? state.phase : undefined;
    if (phase?.kind === 'rival') {
      const rival = phase.challengers[pick]?.rival;
      return rival && { icon: ART.creature(rival, 'idle'), name: () => this.nameOf(rival) };
    }
    const reward = phase?.kind === 'reward' ? phase.rewards[pick] : undefined;
    if (reward?.kind === 'charm')
      return { icon: ART.charm(reward.charm), name: () => t(`trait.${reward.charm}`) };
    const card: Card | undefined = reward?.after ?? battleIn(state)?.hand[pick];
    return card && { icon: ART.move(card.move), name: () => t(`move.${card.move}`) };
  }
}

function battleIn(state: State): Battle | undefined {
  const holder = 'phase' in state ? state.phase : state;
  return 'battle' in holder ? holder.battle : undefined;
}

function fightersOf(battle: Battle | undefined): (Fighter & { name: RivalId | 'player' })[] {
  if (!battle) return [];
  return [
    { ...battle.player, name: 'player' },
    { ...battle.cpu, name: battle.setup.rival },
  ];
}
