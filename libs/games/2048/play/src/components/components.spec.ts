import type { Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { sceneAfter } from '../../test/scenes';
import { BoardView } from './board-view';
import { StatusMessage } from './status-message';

function render(component: Type<unknown>, inputs: Record<string, unknown>) {
  const fixture = TestBed.createComponent(component);
  for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
  fixture.detectChanges();
  const element: HTMLElement = fixture.nativeElement;
  const texts = (selector: string) =>
    [...element.querySelectorAll(selector)].map((found) => found.textContent.trim());
  return { element, texts };
}

it('lays the board out as a grid of 16 cells in row order', () => {
  const scene = sceneAfter('2 0 0 4 / 0 0 0 0 / 0 131072 0 0 / 0 0 0 8', []);
  const { texts, element } = render(BoardView, { scene });

  expect(texts('[role=grid] > [role=row] > [role=gridcell]').join()).toBe(
    '2,,,4,,,,,,131072,,,,,,8',
  );
  const longest = element.querySelectorAll<HTMLElement>('br-tile')[2]!;
  expect(longest.style.transform).toBe('translate(100%, 200%)');
  expect(longest.querySelector('div')!.style.getPropertyValue('--digits')).toBe('6');
});

it.each([
  ['0 0 0 / 0 0 256 / 0 0 0', 9, 'translate(200%, 100%)', 1],
  ['0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 256 0', 25, 'translate(300%, 400%)', 0],
])('has a cell for each of %s, and lights its winning tile', (board, cells, place, glowing) => {
  const { texts, element } = render(BoardView, { scene: sceneAfter(board, []) });
  expect(texts('[role=gridcell]')).toHaveLength(cells);
  expect(element.querySelector<HTMLElement>('br-tile')!.style.transform).toBe(place);
  expect(texts('.glowing')).toHaveLength(glowing);
});

it('shows a win on the last move together with the end, and no Continue', () => {
  const scene = sceneAfter('1024 1024 8 16 / 4 16 32 64 / 8 32 64 128 / 16 64 128 256', ['left']);
  const isWin = scene.events.some(({ type }) => type === 'win');
  const { texts } = render(StatusMessage, { scene, isWin, postStatus: 'unposted' });

  expect(texts('h2')).toEqual(['🎉 You win!', 'Game over']);
  expect(texts('button')).toEqual(['Post my score', 'Restart']);
});
