import type { SheetFault } from '@breakroom/contract';

const MAX_CELL_LENGTH = 60;

/** Why a spreadsheet is refused: in English, and as a `fault` that a page can put in its own words. */
export class SheetError extends Error {
  readonly fault: SheetFault;

  constructor(message: string, { cause, row, cell }: SheetFault) {
    super(message);
    this.fault = { cause, row, cell: cell?.slice(0, MAX_CELL_LENGTH) };
  }
}
