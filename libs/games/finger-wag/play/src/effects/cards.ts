import { gsap } from 'gsap';
import { Observable } from 'rxjs';
import { restTicker, type Mood } from './timing';

/** A label for the moment at which the latest card showed its face. */
const FACE_UP = 'face-up';

/** Cards fly in from the wagging finger's side and turn face up. */
export function deal(cards: readonly Element[], mood: Mood): Observable<never> {
  return showCards(cards, mood, (timeline) =>
    timeline.from(cards, {
      opacity: 0,
      x: -60,
      y: -90,
      rotation: -25,
      rotationY: 90,
      scale: 0.4,
      duration: 0.35,
      stagger: 0.07,
      ease: 'back.out(1.4)',
    }),
  );
}

/**
 * Bought cards land face down and turn over one by one. A rare one takes the whole counter.
 * `onTurned` is given each one's place as its face shows.
 */
export function reveal(
  counter: HTMLElement,
  mood: Mood,
  onTurned: (index: number) => void,
): Observable<never> {
  const cards = [...counter.querySelectorAll<HTMLElement>('.prize')];
  return showCards(cards, mood, (timeline) => {
    timeline
      .set(cards, { '--face-down': 1 })
      .from(cards, { opacity: 0, y: 120, rotation: 25, duration: 0.3, stagger: 0.04 });
    for (const [index, card] of cards.entries()) {
      if (card.matches('.rare')) showOff(timeline, card, counter);
      else turnOver(timeline, card, cards.length > 1 ? 0.11 : 0.25);
      timeline.call(onTurned, [index], FACE_UP);
    }
  });
}

function turnOver(timeline: gsap.core.Timeline, card: HTMLElement, duration: number): void {
  timeline
    .to(card, { rotationY: 90, duration, ease: 'power1.in' })
    .addLabel(FACE_UP)
    .set(card, { '--face-down': 0 })
    .to(card, { rotationY: 0, duration, ease: 'back.out(2)' });
}

function showOff(timeline: gsap.core.Timeline, card: HTMLElement, counter: HTMLElement): void {
  const rays = counter.querySelector('.rays');
  const centre = {
    x: (counter.clientWidth - card.offsetWidth) / 2 - card.offsetLeft,
    y: (counter.clientHeight - card.offsetHeight) / 2 - card.offsetTop,
    scale: Math.min(2.4, (0.8 * counter.clientHeight) / card.offsetHeight),
  };
  timeline
    .set(card, { zIndex: 2 })
    .to(card, { ...centre, duration: 0.3 })
    .to(card, { keyframes: { rotation: [-5, 5, -7, 7, -9, 0] }, duration: 0.45 })
    .to(rays, { opacity: 1, rotation: '+=15', duration: 0.3, ease: 'none' }, '-=0.15');
  turnOver(timeline, card, 0.15);
  timeline
    .to(rays, { rotation: '+=50', duration: 1, ease: 'none' }, '-=0.3')
    .to(rays, { opacity: 0, duration: 0.25 })
    .to(card, { x: 0, y: 0, scale: 1, duration: 0.25 }, '<')
    .set(card, { zIndex: 0 });
}

/** Unsubscribing leaves every card in its place, face up. */
function showCards(
  cards: readonly Element[],
  { pace, isCalm }: Mood,
  compose: (timeline: gsap.core.Timeline) => unknown,
): Observable<never> {
  return new Observable((subscriber) => {
    const timeline = gsap.timeline({
      onComplete: () => {
        subscriber.complete();
      },
    });
    if (isCalm) timeline.from(cards, { opacity: 0, duration: 0.3 });
    else compose(timeline);
    timeline.timeScale(pace);
    return () => {
      timeline.revert();
      restTicker();
    };
  });
}
