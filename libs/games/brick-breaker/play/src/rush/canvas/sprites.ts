import { RUSH_FIELD, type Item, type PerkId } from '@breakroom/brick-breaker/rules';
import { COLOURS } from '../../canvas/colours';
import { fillRounded, type Pen, type Sprite } from '../../canvas/painter';
import { ICONS } from '../icons';

export const GOLD = '#fbbf24';

/** Around the origin. */
export function drawBadge(pen: Pen, id: Item | PerkId, size: number): void {
  const { path, colour, corner } = ICONS[id];
  pen.save();
  pen.scale(size / 36, size / 36);
  fillRounded(pen, COLOURS.field, [-18, -18, 36, 36], corner + 2);
  fillRounded(pen, colour, [-16, -16, 32, 32], corner);
  pen.scale(1 - corner / 100, 1 - corner / 100);
  pen.translate(-12, -12);
  pen.fillStyle = COLOURS.field;
  pen.fill(new Path2D(path));
  pen.restore();
}

export function badgeSprite(id: Item | PerkId, size: number): Sprite {
  return {
    key: `${id} ${size}`,
    width: size,
    height: size,
    paint(pen) {
      drawBadge(pen, id, size);
    },
  };
}

export const GOLD_SPRITE: Sprite = {
  key: 'gold',
  ...RUSH_FIELD.brick,
  paint(pen) {
    const shine = pen.createLinearGradient(-20, -14, 20, 14);
    for (const [place, colour] of [GOLD, '#fef3c7', GOLD, '#d97706'].entries())
      shine.addColorStop(place / 3, colour);
    pen.fillStyle = '#b45309';
    pen.fill(new Path2D('M-20-13h40l8 26h-56Z'));
    pen.fillStyle = shine;
    pen.fill(new Path2D('M-20-13h40l6 20h-52Z'));
  },
};

export const GOLD_MARK: Sprite = {
  ...GOLD_SPRITE,
  key: 'small gold',
  paint(pen) {
    pen.scale(0.55, 0.55);
    GOLD_SPRITE.paint(pen);
  },
};
