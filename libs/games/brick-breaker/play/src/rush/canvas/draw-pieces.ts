import {
  BULLSEYE_REACH,
  NET_Y,
  RUSH_FIELD,
  TICKS_PER_SECOND,
  durationOf,
  waveOf,
  type RushEvent,
  type RushState,
  type TimedItem,
} from '@breakroom/brick-breaker/rules';
import { COLOURS } from '../../canvas/colours';
import { textSprite, type Painter, type Pen } from '../../canvas/painter';
import type { Frame } from '../../frame';
import { alarmOf } from '../hud';
import { ICONS } from '../icons';
import { GOLD_MARK, GOLD_SPRITE, badgeSprite } from './sprites';

type RushFrame = Frame<RushState, RushEvent>;

const { width: WIDTH, paddle } = RUSH_FIELD;
const SHELF_Y = 740;
const SHELF_BADGE = 28;
const TIMER_WIDTH = 34;
const COUNTDOWN_FROM = 5;
const AIM_DOTS = 12;
const TICKS_PER_AIM_DOT = 3;

/** Everything on the field but the bricks, the paddle and the balls. */
export function drawPieces(painter: Painter, frame: RushFrame): void {
  const { state, placeOf } = frame;
  const { pen } = painter;
  drawProgress(painter, state);
  drawShelf(painter, state);
  if (state.nets > 0) drawNet(pen);
  drawAim(pen, state);

  pen.fillStyle = ICONS.laser.colour;
  for (const { x, y } of state.shots.map(placeOf)) pen.fillRect(x - 2, y - 8, 4, 24);
  for (const drop of state.drops) {
    const { x, y } = placeOf(drop);
    if (state.traits.pull > 0 && drop.waitTicks === 0 && y < paddle.top)
      drawPull(pen, x, y, frame.paddleX);
    painter.stamp(drop.kind === 'gold' ? GOLD_SPRITE : badgeSprite(drop.kind, 36), x, y);
  }
}

/** With its origin at the middle of the paddle's top. */
export function decoratePaddle(pen: Pen, { timers, perks }: RushState, width: number): void {
  const drawEnds = (colour: string, inset: number, top: number, size: number): void => {
    pen.fillStyle = colour;
    for (const x of [inset - width / 2, width / 2 - inset]) pen.fillRect(x - 3, top, 6, size);
  };
  if (timers.laser > 0) drawEnds(ICONS.laser.colour, RUSH_FIELD.ballRadius, -8, 10);
  if (timers.wide > 0) drawEnds(ICONS.wide.colour, 20, 0, paddle.height);
  if (timers.dare > 0) drawEnds(ICONS.dare.colour, 11, 0, paddle.height);
  if (perks.includes('bullseye')) {
    pen.fillStyle = ICONS.bomb.colour;
    pen.fillRect(-BULLSEYE_REACH, 0, 2 * BULLSEYE_REACH, paddle.height);
  }
}

/** The time left, and a mark for each brick that must break before the gold. */
function drawProgress(painter: Painter, state: RushState): void {
  const { pen } = painter;
  const seconds = state.ticksLeft / TICKS_PER_SECOND;
  pen.fillStyle = alarmOf(state) === undefined ? '#64749e' : COLOURS.danger;
  pen.fillRect(0, 0, (WIDTH * seconds) / waveOf(state).seconds, 5);
  if (state.isCleared || seconds === 0) return;

  painter.stamp(GOLD_MARK, 26, 28);
  for (let left = 0; left < state.bricksToGo; left++)
    painter.fillBox('#8a6a1f', 52 + left * 6, 28, 3, 12);
  if (seconds <= COUNTDOWN_FROM)
    painter.stamp(
      textSprite(String(Math.ceil(seconds)), `${COLOURS.danger}cc`, 72),
      WIDTH / 2,
      430,
    );
}

/** Under the paddle: on the left the items at work and what is left of them, on the right the perks. */
function drawShelf(painter: Painter, state: RushState): void {
  const { pen } = painter;
  let x = 20;
  for (const [item, ticks] of Object.entries(state.timers) as [TimedItem, number][]) {
    if (ticks === 0) continue;
    painter.stamp(badgeSprite(item, SHELF_BADGE), x, SHELF_Y);
    pen.fillStyle = '#33406b';
    pen.fillRect(x + 16, SHELF_Y - 4, TIMER_WIDTH, 8);
    pen.fillStyle = ICONS[item].colour;
    pen.fillRect(x + 16, SHELF_Y - 4, (TIMER_WIDTH * ticks) / durationOf(state, item), 8);
    x += SHELF_BADGE + TIMER_WIDTH + 6;
  }
  for (const [item, count] of [
    ['bomb', state.bombs],
    ['net', state.nets],
  ] as const) {
    if (count === 0) continue;
    painter.stamp(badgeSprite(item, SHELF_BADGE), x, SHELF_Y);
    if (count > 1)
      painter.stamp(textSprite(String(count), ICONS[item].colour, 16), x + 13, SHELF_Y + 8);
    x += SHELF_BADGE + 8;
  }
  for (const [place, perk] of state.perks.entries())
    painter.stamp(badgeSprite(perk, 30), WIDTH - 19 - place * 32, SHELF_Y);
}

function drawNet(pen: Pen): void {
  pen.fillStyle = ICONS.net.colour;
  for (let x = 3; x < WIDTH; x += 24) pen.fillRect(x, NET_Y, 18, 4);
}

/** Where a held ball will go. */
function drawAim(pen: Pen, { balls: [ball] }: RushState): void {
  if (!ball?.heldTicks) return;
  pen.fillStyle = ICONS.sticky.colour;
  for (let dot = 1; dot <= AIM_DOTS; dot++) {
    const ticks = dot * TICKS_PER_AIM_DOT;
    pen.fillRect(ball.x + ball.dx * ticks - 2, ball.y + ball.dy * ticks - 2, 4, 4);
  }
}

function drawPull(pen: Pen, x: number, y: number, paddleX: number): void {
  pen.fillStyle = `${ICONS.magnet.colour}99`;
  for (let share = 0.2; share < 1; share += 0.15)
    pen.fillRect(x + (paddleX - x) * share - 1.5, y + (paddle.top - y) * share, 3, 3);
}
