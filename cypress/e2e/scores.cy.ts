import { RUNS_2048, play2048 } from '@breakroom/testing';
import { press } from '../support/devtools';
import { expectToShow, playKeys, resume, upTo } from '../support/game-2048';
import { button, dialog, notices, postAs, savedScores, submitRun, visit } from '../support/portal';

const early = play2048(1, 20);
const late = play2048(1, 40);
const playOn = () => playKeys(late.inputs.slice(early.inputs.length));

describe('Posting a score', () => {
  it('is not offered for a score of 0', () => {
    resume(upTo(early, 0));
    button('Post my score').should('have.attr', 'aria-disabled', 'true').click();
    button('Share').click();
    dialog().find('blockquote').should('contain', '/2048').and('not.contain', 'scored');
  });

  it('works mid-run, and a later post raises the same entry', () => {
    resume(early);
    button('Post my score').click();
    postAs('Ada');
    dialog().contains('button', 'Done').click();
    button('Posted').should('have.attr', 'aria-disabled', 'true');

    savedScores().then(([first]) => {
      playOn();
      button('Post my score').click();
      dialog().should('contain', `Verified: ${late.score} points, rank 1.`);
      savedScores()
        .should('have.length', 1)
        .its(0)
        .should('include', { id: first!.id, score: late.score });
    });
  });

  it('explains a bad name, shows markup as text, and remembers the name', () => {
    const name = '<img src=x>&amp;';
    resume(early);
    button('Post my score').click();
    postAs('  ');
    dialog().should('contain', 'Enter a name.');
    postAs('가'.repeat(25));
    dialog().should('contain', 'Use up to 24 characters.');
    postAs(name);
    dialog().find('bdi').should('have.text', name);

    resume(play2048(2, 20));
    button('Post my score').click();
    dialog().should('contain', 'Verified').and('contain', `Not ${name}?`);
  });

  it("shows the player's own rank under the top 10", () => {
    RUNS_2048.slice(0, 12).forEach((run, index) => submitRun(run, `Player ${index}`));
    resume(early);
    button('Post my score').click();
    postAs('Ada');
    dialog()
      .find('tbody tr')
      .should('have.length', 11)
      .last()
      .should('contain', '13')
      .and('contain', 'Ada');

    cy.reload();
    cy.get('.top tbody tr')
      .should('have.length', 11)
      .first()
      .should('contain', '6,996')
      .find('time');
    cy.get('.top tr.own').should('contain', '13').and('contain', 'Ada');
  });

  it('waits while the server is down, and is sent once it is back', () => {
    resume(early);
    button('Share').click();
    dialog().find('[aria-label=Close]').click();
    cy.task('stopServer');
    button('Post my score').click();
    postAs('Ada');
    dialog().should('contain', 'will be sent automatically').contains('button', 'Done').click();
    button('Waiting to send');
    playOn();
    expectToShow(late);

    cy.task('startServer');
    cy.contains('br-notice-list', `Verified: ${early.score} points, rank 1.`, { timeout: 40_000 });
    cy.get('.top').contains('tr', 'Ada');
    savedScores().should('have.length', 1);
  });

  it('makes one entry when the reply is lost', () => {
    cy.intercept({ method: 'POST', times: 1 }, (request) => {
      request.continue((response) => response.send({ statusCode: 504, body: 'Gateway timeout' }));
    });
    resume(early);
    button('Post my score').click();
    postAs('Ada');
    dialog().should('contain', 'Waiting to send');
    notices().should('contain', 'rank 1');
    savedScores().should('have.length', 1);
  });

  it('explains a refusal, and keeps nothing to retry', () => {
    submitRun(early, 'Grace');
    resume(late);
    button('Post my score').click();
    postAs('Ada');
    dialog().should('contain', 'on the leaderboard under another name');
    cy.window()
      .its('localStorage')
      .invoke('getItem', 'breakroom:outbox')
      .should('contain', '"posts":[]');
  });
});

describe('The leaderboard', () => {
  it('has a loading, an error and an empty state', () => {
    cy.intercept(
      { pathname: '/api/v1/games/2048/scores', times: 1 },
      { statusCode: 503, delay: 1000 },
    );
    visit('/2048');
    cy.get('.top').should('contain', 'Loading the leaderboard');
    cy.get('.top')
      .should('contain', 'cannot be reached')
      .contains('button', 'Try again')
      .trigger('click');
    cy.get('.top').should('contain', 'No scores yet');
  });

  it('says when the browser is offline', () => {
    cy.intercept('/api/**', { forceNetworkError: true });
    visit('/2048', {
      prepare: ({ navigator }) => Object.defineProperty(navigator, 'onLine', { value: false }),
    });
    cy.get('.top').should('contain', 'You are offline');
  });
});

describe('Sharing', () => {
  const text = `I scored ${late.score} in 2048`;

  it("copies the text and link, and gives social networks the text without the site's address", () => {
    const copied: string[] = [];
    resume(late, '', {
      prepare: (window) => {
        Reflect.deleteProperty(window.Navigator.prototype, 'share');
        window.addEventListener('copy', ({ target }) =>
          copied.push((target as HTMLTextAreaElement).value),
        );
      },
    });
    button('Share').click();
    cy.focused().should('contain', 'Copy text and link');
    press(['Enter']);
    dialog().should('contain', 'Copied');
    cy.wrap(copied)
      .its(0)
      .should('contain', text)
      .and('contain', `${Cypress.config('baseUrl')}/2048`);

    dialog()
      .find('a')
      .should('have.length', 3)
      .each(($link) => {
        expect(decodeURIComponent($link.attr('href')!))
          .to.contain(text)
          .and.not.contain('127.0.0.1');
        expect($link.attr('rel')).to.contain('noreferrer');
      });
  });

  it("uses the system's share sheet where there is one", () => {
    const share = cy.stub().resolves().as('share');
    resume(late, '', { prepare: ({ navigator }) => Object.assign(navigator, { share }) });
    button('Share').click();
    dialog().contains('button', 'Share…').click();
    cy.get('@share').its('firstCall.args.0.text').should('contain', text);
  });
});
