import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import {
  SCARF_IDS,
  SCARVES,
  countStars,
  withScarf,
  type ScarfId,
} from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { Creature } from '../components/creature';
import { injectTexts } from '../i18n';
import { ProgressStore } from '../progress/progress.store';

@Component({
  selector: 'br-scarf-rack',
  imports: [Creature],
  templateUrl: './scarf-rack.html',
  styleUrls: ['./dialogs.css', './scarf-rack.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScarfRack {
  private readonly store = inject(ProgressStore);

  protected readonly t = injectTexts();
  protected readonly art = ART;
  protected readonly scarves = SCARF_IDS.map((id) => ({ id, stars: SCARVES[id] }));
  protected readonly worn = computed(() => this.store.progress().scarf);
  protected readonly stars = computed(() => countStars(this.store.progress()));

  /** The one that is worn comes off. */
  protected toggle(id: ScarfId): void {
    this.store.change((progress) => withScarf(progress, progress.scarf === id ? undefined : id));
  }
}
