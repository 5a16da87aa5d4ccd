import { savedRunText } from '@breakroom/testing';
import { visit } from './portal';

export const SAVE_KEY = 'breakroom:run:brick-breaker';

export function resumeBricks(
  run: { seed: string; inputs: string },
  query = '',
  options: Parameters<typeof visit>[1] = {},
) {
  visit(`/brick-breaker${query}`, { ...options, saves: { [SAVE_KEY]: savedRunText(run) } });
  cy.get('canvas').should('not.have.prop', 'width', 300);
}

export const message = () => cy.get('br-field-message');

/** Finds the paddle as a player does, by its colour. */
export function expectPaddleAt(low: number, high = low) {
  cy.get('canvas').should(([canvas]) => {
    const scale = canvas!.width / 800;
    const { data } = canvas!
      .getContext('2d')!
      .getImageData(0, Math.round(558 * scale), canvas!.width, 1);
    const blue = [...Array(canvas!.width).keys()].filter(
      (x) => data.slice(x * 4, x * 4 + 3).join() === '59,130,246',
    );
    const centre = (blue[0]! + blue.at(-1)! + 1) / 2 / scale;
    expect(centre, 'paddle centre').to.be.within(low - 4, high + 4);
  });
}
