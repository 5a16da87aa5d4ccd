import { TapGuard } from './tap-guard';

it('takes a burst of taps after a skip for more skips, until it pauses', () => {
  const guard = new TapGuard();
  guard.noteSkip(0);
  expect([280, 560, 840, 1300].filter((time) => guard.admitsChoice(time))).toEqual([1300]);
});

it('admits quick choices, and drops a bounce', () => {
  const guard = new TapGuard();
  expect([0, 50, 180, 360, 540].filter((time) => guard.admitsChoice(time))).toEqual([
    0, 180, 360, 540,
  ]);
});
