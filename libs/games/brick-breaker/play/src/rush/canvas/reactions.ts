import {
  NET_Y,
  RUSH_FIELD,
  cellCentre,
  type PerkId,
  type Point,
  type RushEvent,
  type RushState,
} from '@breakroom/brick-breaker/rules';
import { COLOURS } from '../../canvas/colours';
import type { Effects } from '../../canvas/effects';
import { textSprite } from '../../canvas/painter';
import type { Frame } from '../../frame';
import type { RushTexts } from '../i18n';
import { ICONS } from '../icons';
import { GOLD, badgeSprite } from './sprites';

/** A perk that works on every hit is shown only this often. */
const PERK_REST_MS = 1500;
const WORDS_MS = 1100;
const MIDDLE: Point = { x: RUSH_FIELD.width / 2, y: 500 };

/** The effects of Rush's own events. */
export class Reactions {
  private readonly shownAt = new Map<PerkId, number>();
  private said = { at: -Infinity, line: 0 };

  constructor(private readonly t: RushTexts) {}

  react(event: RushEvent, { paddleX }: Frame<RushState, RushEvent>, effects: Effects): void {
    const { t } = this;
    const overPaddle = { x: paddleX, y: RUSH_FIELD.paddle.top - 26 };
    switch (event.type) {
      case 'blast':
        effects.ring(cellCentre(RUSH_FIELD, event.index), ICONS.bomb.colour, 100);
        effects.shake(5);
        break;
      case 'spark':
        drawBolt(effects, cellCentre(RUSH_FIELD, event.from), cellCentre(RUSH_FIELD, event.to));
        break;
      case 'item':
        effects.ring({ x: paddleX, y: RUSH_FIELD.paddle.top }, ICONS[event.item].colour, 56);
        this.say(effects, t(`${event.item}.caught`), ICONS[event.item].colour, overPaddle);
        break;
      case 'gold':
        effects.pressPaddle();
        effects.scatter(overPaddle, GOLD, 18);
        effects.float(textSprite(`+${event.points}`, GOLD, 32), overPaddle);
        break;
      case 'net':
        effects.ring({ x: event.x, y: NET_Y }, ICONS.net.colour, 60);
        break;
      case 'combo-lost':
        this.say(effects, t('comboLost'), '#fca5a5', overPaddle);
        break;
      case 'clear':
        effects.float(textSprite(t('catchGold'), GOLD, 38), MIDDLE, 1600);
        break;
      case 'time-bonus':
        effects.float(
          textSprite(t('timeBonus', event), '#bfdbfe', 24),
          { ...MIDDLE, y: MIDDLE.y + 46 },
          1600,
        );
        break;
      case 'time-up':
        effects.float(textSprite(t('timeUp'), COLOURS.danger, 40), MIDDLE, 1200);
        break;
      case 'perk': {
        const { x, y } =
          event.index === undefined ? overPaddle : cellCentre(RUSH_FIELD, event.index);
        this.showPerk(effects, event.perk, { x, y: y - 32 });
        break;
      }
      case 'brick':
      case 'paddle':
      case 'life-lost':
      // The renderer shows these in every mode.
    }
  }

  /** Words that come together are stacked, so that each can be read. */
  private say(effects: Effects, text: string, colour: string, { x, y }: Point): void {
    const line = effects.now - this.said.at < WORDS_MS / 2 ? this.said.line + 1 : 0;
    this.said = { at: effects.now, line };
    effects.float(textSprite(text, colour, 24), { x, y: y - line * 44 }, WORDS_MS);
  }

  private showPerk(effects: Effects, perk: PerkId, at: Point): void {
    if (effects.now - (this.shownAt.get(perk) ?? -Infinity) < PERK_REST_MS) return;
    this.shownAt.set(perk, effects.now);
    effects.float(badgeSprite(perk, 28), at);
  }
}

function drawBolt(effects: Effects, from: Point, to: Point): void {
  effects.add(300, ({ pen }, age) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const kink = 12 / Math.hypot(dx, dy);
    pen.globalAlpha = 1 - age;
    pen.strokeStyle = ICONS.spark.colour;
    pen.lineWidth = 5;
    pen.beginPath();
    for (const [step, side] of [0, 1, -1, 1, 0].entries())
      pen.lineTo(
        from.x + (dx * step) / 4 - dy * kink * side,
        from.y + (dy * step) / 4 + dx * kink * side,
      );
    pen.stroke();
  });
  effects.ring(to, ICONS.spark.colour, 34);
}
