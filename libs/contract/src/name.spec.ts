import { normaliseName, readName } from './name';

const FAMILY = '👨‍👩‍👧';

describe('readName', () => {
  it.each([
    ['  Ada  ', 'Ada'],
    ['홍길동'.normalize('NFD'), '홍길동'],
    ['가'.repeat(24), '가'.repeat(24)],
    ['🇰🇷'.repeat(24), '🇰🇷'.repeat(24)],
    [FAMILY.repeat(22), FAMILY.repeat(22)],
    ['<b>"x"</b>', '<b>"x"</b>'],
    ['مريم', 'مريم'],
  ])('reads %j as %j', (text, name) => {
    expect(readName(text)).toEqual({ ok: true, name });
  });

  it.each([
    ['nothing', '', 'empty'],
    ['spaces', ' \u3000 ', 'empty'],
    ['a zero-width space', '\u200b', 'empty'],
    ['a Hangul filler', '\u3164', 'empty'],
    ['a blank Braille pattern', '\u2800', 'empty'],
    ['a lone accent', '\u0301', 'empty'],
    ['25 characters', '가'.repeat(25), 'too-long'],
    ['23 characters of 414 bytes', FAMILY.repeat(23), 'too-long'],
    ['a tower of accents', `a${'\u0301\u0316'.repeat(500_000)}`, 'too-long'],
    ['a line break', 'a\nb', 'forbidden'],
    ['a NUL', 'a\0', 'forbidden'],
    ['a direction override', 'a\u202eb', 'forbidden'],
    ['a direction isolate', 'a\u2067b', 'forbidden'],
    ['half a surrogate pair', 'a\ud83d', 'forbidden'],
  ])('refuses %s', (_, text, fault) => {
    expect(readName(text)).toEqual({ ok: false, fault });
  });
});

describe('normaliseName', () => {
  it.each([
    ['Ada', 'ADA'],
    ['Ada', 'Ａｄａ'],
    ['Ada', 'A\u200bda\u3164'],
    ['Ada', 'Ada \u200b'],
    ['Straße', 'STRASSE'],
    ['STRAẞE', 'strasse'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['홍길동', '홍길동'.normalize('NFD')],
  ])('takes %j and %j for one player', (first, second) => {
    expect(normaliseName(first)).toBe(normaliseName(second));
  });

  it.each([
    ['Ada', 'Adá'],
    ['Ada', 'A da'],
    ['홍길동', '홍길순'],
  ])('tells %j from %j', (first, second) => {
    expect(normaliseName(first)).not.toBe(normaliseName(second));
  });
});
