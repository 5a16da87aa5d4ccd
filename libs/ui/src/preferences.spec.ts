import { TestBed } from '@angular/core/testing';
import { Preferences } from './preferences';
import { textsFrom } from './texts/texts';

function open({ languages = ['en-US'], search = '' } = {}) {
  jest.spyOn(navigator, 'languages', 'get').mockReturnValue(languages);
  history.replaceState(null, '', `/${search}`);
  return TestBed.inject(Preferences);
}

it.each([
  [['ko-KR', 'en'], '', 'ko'],
  [['ja', 'ko', 'en'], '', 'ko'],
  [['kok-IN'], '', 'en'],
  [['ko-KR'], '?lang=en', 'en'],
  [['ko-KR'], '?lang=xx', 'ko'],
])('with the languages %j and the query %j it speaks %s', (languages, search, language) => {
  expect(open({ languages, search }).language()).toBe(language);
});

it('lets a link choose the theme without remembering it', () => {
  expect(open({ search: '?theme=dark' }).theme()).toBe('dark');
  expect(localStorage).toHaveLength(0);
});

it("follows the system again once the theme is toggled back to the system's", () => {
  const preferences = open();
  preferences.toggleTheme();
  expect(localStorage.getItem('breakroom:preferences')).toBe('{"version":1,"theme":"dark"}');
  preferences.toggleTheme();
  expect(localStorage.getItem('breakroom:preferences')).toBe('{"version":1}');
});

it('switches texts live, formats numbers, and leaves a name as it is', () => {
  const preferences = open({ search: '?lang=en' });
  const t = TestBed.runInInjectionContext(
    textsFrom({ en: { line: '{{name}} has {{score}}' }, ko: { line: '{{name}}: {{score}}점' } }),
  );
  const params = { name: '{{score}}$&', score: 1200 };

  expect(t('line', params)).toBe('{{score}}$& has 1,200');
  preferences.toggleLanguage();
  expect(t('line', params)).toBe('{{score}}$&: 1,200점');
});
