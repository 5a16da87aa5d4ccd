import type { Injector } from '@angular/core';
import { openDialog } from '@breakroom/ui/dialog';
import { DeckDialog } from './deck-dialog';
import { FileDialog } from './file-dialog';
import { ForfeitDialog } from './forfeit-dialog';
import { HelpDialog } from './help-dialog';
import { OddsDialog } from './odds-dialog';
import { RivalsDialog, type Opponent } from './rivals-dialog';
import { ShopDialog } from './shop-dialog';
import { TradeDialog } from './trade-dialog';
import { UpgradeDialog } from './upgrade-dialog';

const DIALOGS = {
  shop: ShopDialog,
  deck: DeckDialog,
  upgrade: UpgradeDialog,
  trade: TradeDialog,
  odds: OddsDialog,
  help: HelpDialog,
  file: FileDialog,
};

export type DialogName = keyof typeof DIALOGS;

/** A dialog that closes with another's name leads on to it. */
export async function open(injector: Injector, name: DialogName): Promise<void> {
  const next = await openDialog<DialogName>(injector, DIALOGS[name]);
  if (next) await open(injector, next);
}

export function confirmForfeit(injector: Injector): Promise<boolean | undefined> {
  return openDialog(injector, ForfeitDialog);
}

export function chooseOpponent(injector: Injector): Promise<Opponent | undefined> {
  return openDialog(injector, RivalsDialog);
}
