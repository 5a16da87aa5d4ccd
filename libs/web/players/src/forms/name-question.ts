import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  inject,
  signal,
} from '@angular/core';
import { Saves } from '@breakroom/browser';
import { isolated } from '@breakroom/ui';
import { Identity } from '../identity';
import { injectTexts } from './i18n';
import { KeyForm } from './key-form';
import { NameForm } from './name-form';

/** Settles who someone is, when their name is held or their player has gone. It ends `Identity.needsName`. */
@Component({
  selector: 'br-name-question',
  imports: [KeyForm, NameForm],
  templateUrl: './name-question.html',
  styleUrl: './forms.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameQuestion {
  private readonly saves = inject(Saves);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly t = injectTexts();
  protected readonly identity = inject(Identity);
  protected readonly isolated = isolated;
  protected readonly step = signal<'ask' | 'key' | 'name'>('ask');
  protected readonly hasFailed = signal(false);

  protected show(step: 'ask' | 'key' | 'name'): void {
    this.step.set(step);
    this.hasFailed.set(false);
    // The button that had the focus is about to go.
    afterNextRender(() => this.host.querySelector<HTMLElement>('input, button')?.focus(), {
      injector: this.injector,
    });
  }

  protected async choose(name: string): Promise<void> {
    this.identity.chooseName(name);
    // A key that cannot be saved would lock the name for good.
    if (!this.saves.isReliable) return;
    this.identity.needsName.set(true);
    const outcome = await this.identity.claim({ name });
    if (outcome === 'taken') this.show('ask');
    else this.hasFailed.set(outcome !== 'claimed');
  }
}
