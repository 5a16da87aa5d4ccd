import { Injectable, computed, inject, type Signal } from '@angular/core';
import type { Me } from '@breakroom/scores/contract';
import { catchError, firstValueFrom, of } from 'rxjs';
import { injectPlayerSlot, injectSignedInSlot } from './formats';
import { ScoresApi } from './scores-api';

/** Who is playing. The last answer from sign-on is kept, to mark the scores earned without one. */
@Injectable({ providedIn: 'root' })
export class Identity {
  private readonly api = inject(ScoresApi);
  private readonly signedIn = injectSignedInSlot();
  private readonly typed = injectPlayerSlot();

  readonly player: Signal<string | undefined> = computed(
    () => this.signedIn.value()?.player ?? undefined,
  );
  readonly givenName: Signal<string | undefined> = computed(
    () => this.signedIn.value()?.name ?? undefined,
  );
  readonly name: Signal<string | undefined> = computed(
    () => this.givenName() ?? this.typed.value()?.name,
  );

  constructor() {
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const me = await firstValueFrom(this.api.read<Me>('me').pipe(catchError(() => of(undefined))));
    // A host with no sign-on has nothing worth keeping.
    if (me && (me.player ?? me.name ?? this.signedIn.value())) this.signedIn.write(me);
  }

  rememberName(name: string): void {
    if (name !== this.givenName()) this.typed.write({ name });
  }

  mayPostFor(earnedBy: string | undefined): boolean {
    return earnedBy === undefined || (this.player() ?? earnedBy) === earnedBy;
  }
}
