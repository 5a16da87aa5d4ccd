import { TestBed } from '@angular/core/testing';
import { injectFormats } from './formats';

afterEach(() => jest.useRealTimers());

it('gives both days of a span their year, or neither', () => {
  jest.useFakeTimers({ now: new Date('2026-12-29T12:00') });
  const { days } = TestBed.runInInjectionContext(injectFormats);
  expect(days('2026-12-21', '2026-12-25')).toBe('Dec 21 – Dec 25');
  expect(days('2026-12-28', '2027-01-01')).toBe('Dec 28, 2026 – Jan 1, 2027');
});
