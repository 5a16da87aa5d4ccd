import { rules2048, savedRunText, stateAfter } from '@breakroom/testing';
import { press } from './devtools';
import { visit } from './portal';

interface Played {
  seed: string;
  inputs: string;
}

export const SAVE_KEY = 'breakroom:run:2048';
const ARROWS: Record<string, string> = {
  L: 'ArrowLeft',
  R: 'ArrowRight',
  U: 'ArrowUp',
  D: 'ArrowDown',
};

export const arrowsFor = (inputs: string) => Array.from(inputs, (letter) => ARROWS[letter]!);
export const playKeys = (inputs: string, gapMs = 0) => press(arrowsFor(inputs), gapMs);
export const upTo = (run: Played, moveCount: number) => ({
  seed: run.seed,
  inputs: run.inputs.slice(0, moveCount),
});

/** Opens the game as a returning player would, with this run saved. */
export function resume(run: Played, query = '', options: Parameters<typeof visit>[1] = {}) {
  visit(`/2048${query}`, {
    ...options,
    saves: { [SAVE_KEY]: savedRunText(run), ...options.saves },
  });
  cy.findAllByRole('gridcell').should('have.length', 16);
}

/** Both layers of the board, and the score, show this run once it has settled. */
export function expectToShow(run: Played, rules = rules2048) {
  const { cells, score } = stateAfter(run, rules);
  cy.get('br-board').should(([board]) => {
    const gridCells = [...board!.querySelectorAll('[role=gridcell]')];
    const faces = [...board!.querySelectorAll('br-tile .face')];
    const facesOn = (cell: Element) =>
      faces.filter((face) => {
        const [a, b] = [cell.getBoundingClientRect(), face.getBoundingClientRect()];
        return Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width) < 1.5;
      });

    expect(gridCells.map((cell) => Number(cell.textContent))).to.deep.equal(cells);
    expect(gridCells.map((cell) => Number(facesOn(cell)[0]?.textContent ?? 0))).to.deep.equal(
      cells,
    );
    expect(faces).to.have.length(cells.filter(Boolean).length);
  });
  cy.findAllByRole('definition', { hidden: true })
    .first()
    .should('have.text', score.toLocaleString('en'));
}
