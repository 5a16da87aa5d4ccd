import { isDaily, type Board } from '@breakroom/engine';

export interface Page {
  readonly name:
    | 'lobby'
    | 'play'
    | 'daily'
    | 'scores'
    | 'extra'
    | 'replay'
    | 'race'
    | 'cup'
    | 'cups'
    | 'player'
    | 'tv'
    | 'admin';
  /** A pattern that both Angular's router and Express's read. */
  readonly path: string;
  readonly game?: string;
  /** Which of its mode's extra pages it is. */
  readonly extra?: string;
}

/** Every page of the portal. The server gives the index page for these, and a 404 for any other. */
export function listPages(
  modes: readonly { id: string; extraPages?: readonly string[] }[],
): Page[] {
  return [
    { name: 'lobby', path: '' },
    ...modes.flatMap(({ id: game, extraPages = [] }): Page[] => [
      { name: 'play', path: game, game },
      { name: 'daily', path: `${game}/daily`, game },
      { name: 'scores', path: `${game}/scores`, game },
      ...extraPages.map((extra): Page => ({
        name: 'extra',
        path: `${game}/${extra}`,
        game,
        extra,
      })),
    ]),
    { name: 'replay', path: 'replay/:id' },
    { name: 'race', path: 'race/:id' },
    { name: 'cups', path: 'cups' },
    { name: 'cup', path: 'cups/:id' },
    { name: 'player', path: 'players/:id' },
    { name: 'player', path: 'me' },
    { name: 'tv', path: 'tv' },
    { name: 'admin', path: 'admin' },
  ];
}

/** Where a board's game is played, or its scores are shown. Relative to the base path. */
export function addressOf(board: Board, page: 'play' | 'scores'): string {
  if (!isDaily(board)) return page === 'play' ? board.game : `${board.game}/scores`;
  return `${board.game}/${page === 'play' ? 'daily' : page}?day=${board.day}`;
}

/** A link that is pasted from a sentence often brings along the mark, or the Korean particle, that follows it. */
export function withoutTrailingText(address: string): string {
  return address
    .replace(/([.,;:!)\]']|%22|%3E|%E3%80%82){1,5}$/, '')
    .replace(/^([^?#]*?)(%E[A-D]%..%..){1,8}$/, '$1');
}
