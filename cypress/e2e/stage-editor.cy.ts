import { RELEASE_2_STAGE_LINK } from '@breakroom/testing';
import { press, pressUntil, usePhone } from '../support/devtools';
import { button, dialog, link, savedScores, visit } from '../support/portal';

const TITLE = '<b>커피</b> & co';
const FULL_WALL_FOR_NO_POINTS = `1.${'a'.repeat(80)}.0..2b8e51e2`;
const cell = (index: number) => cy.get(`#cell-${index}`);
const painted = () =>
  cy
    .get('[role=gridcell]')
    .then((cells) =>
      Object.fromEntries(
        [...cells].flatMap(({ ariaLabel }, index) =>
          ariaLabel === 'Empty' ? [] : [[index, ariaLabel]],
        ),
      ),
    );

/** Follows the ball as a player does, by its colour, until the game is over. */
function playToTheEnd() {
  cy.get('br-field canvas')
    .should('not.have.prop', 'width', 300)
    .then(([element]) => {
      const canvas = element as HTMLCanvasElement;
      const { ownerDocument: document, width, height } = canvas;
      const follow = () => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
        const ball = new Uint32Array(data.buffer).lastIndexOf(0xffffffff);
        const box = canvas.getBoundingClientRect();
        const clientX =
          box.left + ((ball % width) / width) * box.width + 8 * Math.sin(Date.now() / 900);
        document.dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', clientX }));
        if (document.querySelector('section')) return;
        document.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
        setTimeout(follow, 30);
      };
      follow();
    });
  return cy.get('br-stage-game section', { timeout: 70_000 });
}

describe('The stage editor', () => {
  it('paints a stage, shares it once it is cleared, and opens its link for another visitor', () => {
    visit('/brick-rush/editor');
    cy.findByRole('textbox', { name: 'Stage title' }).type(TITLE);
    cell(75).click();
    button('Mirror').click();
    cell(76).should('have.attr', 'aria-label', 'Brick');
    button('Share').should('have.attr', 'aria-disabled', 'true');

    button('Play it').click();
    playToTheEnd().should('contain', 'Cleared!');
    button('Share').click();
    cy.get('.score').last().invoke('text').as('score', { type: 'static' });
    cy.findByRole('textbox', { name: "The stage's link" })
      .invoke('val')
      .as('link', { type: 'static' });

    cy.clearAllLocalStorage();
    visit('/');
    cy.get<string>('@link').then((address) => visit(address));
    cy.get('br-field-message h2').should('have.text', TITLE);
    cy.get<string>('@score').then((score) => cy.contains(`Score to beat: ${score}`));
    button('Start').click();
    cy.get('.time dd').should('not.have.text', '55');
    press(['p']);
    cy.findByRole('button', { name: /Post/ }).should('not.exist');
    press(['q']);
    dialog().should('contain', 'Give up this game?').contains('button', 'Cancel').click();
    cy.window().should(({ history }) => expect(history.state?.dialog).to.be.undefined);
    button('Edit a copy').click();
    cy.location('search').should('equal', '');
    painted().should('deep.equal', { 75: 'Brick', 76: 'Brick' });
    savedScores().should('be.empty');

    cy.get<string>('@link').then((address) => visit(address.slice(0, -20)));
    cy.findByRole('alert').should('contain', 'cut short');
    link('Make your own stage').click();
    cy.findByRole('grid');
  });

  it('does not say that a lost game beat the maker, whatever its score', () => {
    visit(`/brick-rush/editor?stage=${FULL_WALL_FOR_NO_POINTS}`);
    button('Start').click();
    pressUntil('br-stage-game section', [' '], 100);
    cy.get('br-stage-game section .score').should('not.have.text', '0');
    cy.get('br-stage-game section h2')
      .invoke('text')
      .should('match', /Game over|Time/i);
  });

  it('opens a link that a mail gateway has escaped, or a particle follows', () => {
    const inQuery = RELEASE_2_STAGE_LINK.replace('#', '?stage=');
    for (const address of [RELEASE_2_STAGE_LINK, RELEASE_2_STAGE_LINK.replace('#', '%23'), inQuery])
      for (const particle of ['', encodeURIComponent('에서')]) {
        visit('/api/docs');
        visit(address + particle);
        cy.get('br-field-message h2').should('have.text', '커피 & co');
      }
    cy.visit('/brick-rush/edit.or', { failOnStatusCode: false });
    cy.get('a[href]');
  });

  it('takes keys after a click on a tool, wraps a long title, and comes Back from a trial', () => {
    usePhone();
    visit('/brick-rush/editor');
    cy.findByRole('textbox', { name: 'Stage title' }).type('design_team_friday_challenge');
    cell(0).click();
    button('Hard brick').click();
    press(['ArrowRight', ' ', 'ArrowRight', ' ']);
    button('Bomb').click();
    cy.document().trigger('keydown', {
      key: 'z',
      ctrlKey: true,
      eventConstructor: 'KeyboardEvent',
    });
    cell(2).should('have.attr', 'aria-label', 'Empty');
    painted().should('deep.equal', { 0: 'Brick', 1: 'Hard brick' });

    button('Play it').click();
    cy.get('br-field-message h2').should(([title]) =>
      expect(title!.getBoundingClientRect().right).to.be.at.most(390),
    );
    cy.go('back');
    cell(1).should('have.attr', 'aria-label', 'Hard brick');
  });

  it('paints by keyboard, undoes, clears, and keeps its drafts', () => {
    visit('/brick-rush/editor');
    button('Hard brick').click();
    cy.findByRole('grid').focus();
    press([' ', 'ArrowDown', ' ', 'ArrowRight', ' ', 'Delete']);
    button('Bomb').click();
    cell(8).click();
    const wall = { 0: 'Hard brick', 8: 'Hard brick, Bomb' };
    cell(8).should('have.attr', 'aria-label', wall[8]);
    button('Clear').click();
    button('Play it').should('have.attr', 'aria-disabled', 'true');
    button('Undo').click();

    cy.reload();
    painted().should('deep.equal', wall);
    cy.findByRole('combobox').select('＋ New stage');
    cell(0).should('have.attr', 'aria-label', 'Empty');
    cy.findByRole('combobox').select('Untitled stage');
    cell(8).should('have.attr', 'aria-label', wall[8]);
  });
});
