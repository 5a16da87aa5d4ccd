import { RUNS_2048 } from '@breakroom/testing';
import { press } from '../support/devtools';
import { expectToShow, resume, upTo } from '../support/game-2048';
import { becomeStranger, button, dialog, postAs, visit } from '../support/portal';
import { GAMES, entryOf, postButton, resumeGame } from '../support/runs';

const scrubber = () => cy.get('input[type=range]');
const control = (label: string) => cy.get(`.controls [aria-label="${label}"]`);
const scrubTo = (position: (length: number) => number) =>
  scrubber().then(($range) =>
    scrubber()
      .invoke('val', position(Number($range.attr('max'))))
      .trigger('input'),
  );

describe('A replay', () => {
  for (const { game, run, score } of GAMES) {
    it(`of ${game} opens from its shared link, scrubs both ways and ends on its score`, () => {
      const final = run.score.toLocaleString('en');
      resumeGame(game, run);
      postButton().click();
      postAs('홍길동');
      dialog().contains('button', 'Share').click();
      dialog()
        .find('blockquote .muted')
        .invoke('text')
        .then((link) => {
          becomeStranger();
          visit(link);
        });

      cy.contains('h1', '홍길동');
      scrubTo((length) => length);
      cy.get(score).should('contain', final);
      scrubTo(() => 1);
      cy.get(score).should('not.contain', final);
      scrubTo((length) => length - 2);
      control('Speed').select('8×');
      control('Play the replay').click();
      cy.contains(score, final);
      scrubber().should(($range) => expect($range.val()).to.equal($range.attr('max')));
      control('Play the replay');
      cy.window().its('localStorage').should('have.length', 0);
    });
  }

  it("opens from a leaderboard, steps by key, and leaves the viewer's own game alone", () => {
    const [watched, own] = [RUNS_2048[0]!, upTo(RUNS_2048[1]!, 9)];
    entryOf('2048', watched);
    cy.viewport(800, 900);
    resume(own);
    button('Top 10').click();
    dialog().find('a[href*=replay]').click();
    dialog().should('not.exist');

    control('Pause');
    scrubTo(() => 30);
    press(['ArrowRight', 'ArrowRight', 'ArrowLeft']);
    expectToShow(upTo(watched, 31));
    cy.go('back');
    expectToShow(own);
  });

  it('of Finger Wag Battle stops moving when it is paused', () => {
    entryOf('finger-wag', GAMES[2]!.run).then(({ id }) => visit(`/replay/${id}`));
    scrubber().should('have.value', '1');
    cy.get('br-hand').should('not.exist');
    control('Pause').click();
    cy.get('br-hand', { timeout: 500 });
    scrubber().should('have.value', '1');
  });

  it('says when there is no such score', () => {
    visit('/replay/0000');
    cy.contains('There is no such score');
  });
});
