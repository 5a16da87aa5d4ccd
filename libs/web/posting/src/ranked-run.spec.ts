import { TestBed } from '@angular/core/testing';
import { addingRules } from '@breakroom/testing';
import { RankedRun } from './ranked-run';
import { ScoreDialogs } from './score-dialogs';

function play(digits: number[], isAgreed: boolean) {
  const confirmGivingUp = jest.fn().mockResolvedValue(isAgreed);
  TestBed.configureTestingModule({
    providers: [{ provide: ScoreDialogs, useValue: { confirmGivingUp } }],
  });
  const ranked = TestBed.runInInjectionContext(() => new RankedRun(addingRules));
  for (const digit of digits) ranked.session.play(digit);
  return { ranked, confirmGivingUp };
}

it.each([
  ['under way', [1]],
  ['over and not posted', [9, 9]],
])('keeps a game that is %s unless the player agrees to restart', async (_, digits) => {
  const { ranked, confirmGivingUp } = play(digits, false);
  expect([await ranked.restart(), ranked.postStatus()]).toEqual([false, 'unposted']);
  confirmGivingUp.mockResolvedValue(true);
  expect([await ranked.restart(), ranked.postStatus()]).toEqual([true, 'empty']);
});

it('restarts unasked when there is nothing to lose', async () => {
  const { ranked, confirmGivingUp } = play([9, 9], false);
  ranked.session.beginPractice();
  expect(ranked.postStatus()).toBe('practice');
  expect([await ranked.restart(), await ranked.restart()]).toEqual([true, true]);
  expect(confirmGivingUp).not.toHaveBeenCalled();
});
