import { Subject } from 'rxjs';
import { Presenter } from './presenter';

function present() {
  const presenter = new Presenter<string>();
  const batches = new Subject<string[]>();
  const slow = new Subject<void>();
  const landed: string[] = [];
  const sounded: string[] = [];
  presenter
    .play(batches, {
      animate: (event) => (event === 'slow' ? slow : undefined),
      sound: (event) => sounded.push(event),
      announce: (event) => `${event}.`,
    })
    .subscribe((event) => landed.push(event));
  return { presenter, batches, slow, landed, sounded };
}

it('announces an event at its impact, and holds the next until its animation is over', () => {
  const { presenter, batches, slow, landed } = present();
  batches.next(['a', 'slow', 'b']);
  expect([presenter.current(), presenter.announcement()]).toEqual(['slow', 'a.']);
  slow.next();
  slow.next();
  expect([presenter.current(), presenter.announcement()]).toEqual(['slow', 'a. slow.']);
  slow.complete();
  expect([presenter.current(), landed]).toEqual([undefined, ['a', 'slow', 'b']]);
});

it('drops what is left of a batch when the next one comes', () => {
  const { presenter, batches, slow, landed } = present();
  batches.next(['a', 'slow', 'b']);
  batches.next(['c', 'c']);
  expect([slow.observed, landed, presenter.announcement()]).toEqual([
    false,
    ['a', 'c', 'c'],
    'c. c.',
  ]);
});

it('sounds an event once, at its impact, and not at all if it is skipped first', () => {
  const { presenter, batches, slow, landed, sounded } = present();
  batches.next(['slow', 'a', 'slow']);
  presenter.skip();
  expect([landed, sounded]).toEqual([['slow', 'a'], ['a']]);
  slow.next();
  presenter.skip();
  expect(sounded).toEqual(['a', 'slow']);
});
