import { isDaily, type Board } from '@breakroom/engine';

export type PageName =
  'lobby' | 'play' | 'daily' | 'scores' | 'editor' | 'replay' | 'cup' | 'tv' | 'admin';

export interface Page {
  readonly name: PageName;
  /** A pattern that both Angular's router and Express's read. */
  readonly path: string;
  readonly game?: string;
}

/** Every page of the portal. The server gives the index page for these, and a 404 for any other. */
export function listPages(games: readonly string[]): Page[] {
  return [
    { name: 'lobby', path: '' },
    ...games.flatMap((game): Page[] => [
      { name: 'play', path: game, game },
      { name: 'daily', path: `${game}/daily`, game },
      { name: 'scores', path: `${game}/scores`, game },
    ]),
    ...games
      .filter((game) => game === 'brick-rush')
      .map((game): Page => ({ name: 'editor', path: `${game}/editor`, game })),
    { name: 'replay', path: 'replay/:id' },
    { name: 'cup', path: 'cups/:id' },
    { name: 'tv', path: 'tv' },
    { name: 'admin', path: 'admin' },
  ];
}

/** Where a board's game is played, or its scores are shown. Relative to the base path. */
export function addressOf(board: Board, page: 'play' | 'scores'): string {
  if (!isDaily(board)) return page === 'play' ? board.game : `${board.game}/scores`;
  return `${board.game}/${page === 'play' ? 'daily' : page}?day=${board.day}`;
}

/** A link that is pasted from a sentence often brings along the mark that follows it. */
export function withoutTrailingPunctuation(address: string): string {
  return address.replace(/([.,;:!)\]']|%22|%3E|%E3%80%82){1,5}$/, '');
}
