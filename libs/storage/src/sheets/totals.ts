/** Such as `Sales Total`, `합 계` and Korean Excel's `영업 요약`. */
const TOTAL =
  /(\b(sub|grand)?totals?|\baverage|[합총소]\s*계|총\s*합|(^|\s)(평\s*균|계|요약|전체)|^sum)\s*(\(.*\)|:)?$/i;
/** In any cell of a row. */
const LABEL = /^((grand |sub)?total|[합총소]\s*계):?$/i;
/** These may be names, such as `Wing Sum`. LibreOffice writes `Sales Result`. */
const MAY_BE_TOTAL = /^(total\b|합계|총계|소계)|\b(sum|result)$/i;

/** Spots the rows of a sheet that add others up. */
export class Totals {
  private sum = 0;
  private readonly earlierSums = new Set<number>();

  /** The cell that marks a row as a total, if one does. */
  labelIn(cells: readonly string[], name: string, score: number): string | undefined {
    const addsUp = MAY_BE_TOTAL.test(name) && this.earlierSums.has(this.sum - score);
    if (addsUp || (name.length < 100 && TOTAL.test(name))) return name;
    return cells.find((cell) => LABEL.test(cell));
  }

  add(score: number): void {
    this.earlierSums.add(this.sum);
    this.sum += score;
  }
}
