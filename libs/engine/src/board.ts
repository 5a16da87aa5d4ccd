/** Where a run is ranked: a mode's all-time board, or with `day` one of its daily boards. */
export interface Board {
  readonly game: string;
  readonly day?: string;
}

export type DailyBoard = Required<Board>;

export function allTimeBoard(game: string): Board {
  return { game };
}

export function dailyBoard(game: string, day: string): DailyBoard {
  return { game, day };
}

/** Takes the board out of something that is on one, such as an entry or a run. */
export function boardOf({ game, day }: Board): Board {
  return day === undefined ? allTimeBoard(game) : dailyBoard(game, day);
}

export function isDaily<Value extends Board>(board: Value): board is Value & DailyBoard {
  return board.day !== undefined;
}

/** Equal for two values on the same board. Stored keys are made from it, so it must not change. */
export function boardKey({ game, day = '' }: Board): string {
  return `${game} ${day}`;
}
