import { nameKey, playerIdOf, playerKey, signedInKey } from './keys';
import type { ScoreRecord, Selection } from './store';

export function matching(
  selection: Selection = {},
  shownName = (record: ScoreRecord): string => record.name,
): (record: ScoreRecord) => boolean {
  const { id, game, name, player, playerId, since } = selection;
  const wantedName = name === undefined ? undefined : nameKey(name);
  const players = player === undefined ? undefined : [signedInKey(player), nameKey(player)];
  return (record) =>
    (id === undefined || record.id === id) &&
    (game === undefined || record.game === game) &&
    (since === undefined || record.date >= since) &&
    (wantedName === undefined ||
      [nameKey(shownName(record)), playerKey(record)].includes(wantedName)) &&
    (playerId === undefined || playerIdOf(record) === playerId) &&
    (players === undefined || players.includes(playerKey(record)));
}
