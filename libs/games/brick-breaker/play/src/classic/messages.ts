import { patternOf, type PlayStatus } from '@breakroom/brick-breaker/rules/core';
import type { Message } from '../components/field-message';
import type { injectTexts } from '../i18n';
import type { Hud } from './hud';

/** The words over the field: the title, each stage's banner and the pause. */
export function messageOf(
  t: ReturnType<typeof injectTexts>,
  status: PlayStatus,
  { stage, phase, lives }: Hud,
  device: 'touch' | 'keys',
): Message | undefined {
  const kicker = t('stage', { stage });
  switch (status) {
    case 'idle':
      return { title: t('title'), lines: [t(`steer.${device}`), t(`start.${device}`)] };
    case 'playing':
      if (phase !== 'serve') return undefined;
      return {
        kicker: `${kicker} · ${t('lives', { lives })}`,
        title: t(`pattern.${patternOf(stage)}`),
        lines: [t(`launch.${device}`)],
      };
    case 'paused':
      return { kicker, title: t('paused') };
    case 'clear':
      return { kicker, title: t('clear'), lines: [t('lives', { lives }), t(`next.${device}`)] };
    case 'gameover':
      return undefined;
  }
}
