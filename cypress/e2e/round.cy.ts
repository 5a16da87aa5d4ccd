import { pressUntil, tap, usePhone } from '../support/devtools';
import { likeAPerson, settings } from '../support/finger-wag';
import { dialog, visit } from '../support/portal';

const WORDS = {
  en: {
    play: 'Play 2048 3×3',
    next: 'Next: Brick Rush',
    of: /\d(st|nd) of 2/,
    points: /\+[24]0 cup points/,
    done: "Today's round is done",
  },
  ko: {
    play: '2048 3×3 도전하기',
    next: '다음: 브릭 러시',
    of: /\d위 \/ 2명/,
    points: /컵 포인트 \+[24]0/,
    done: '오늘의 라운드 완료',
  },
};
let office: string;

/** The one main button of the screen, which must be in view. */
function tapMain() {
  likeAPerson();
  tap(
    cy.get('main .button.primary').should(($main) => {
      expect($main).to.have.length(1);
      expect($main[0]!.getBoundingClientRect().bottom).to.be.below(844);
    }),
  );
}

describe("Today's round", () => {
  before(() =>
    cy
      .task<string>('startOffice', { time: '2030-03-05T10:00+09:00' })
      .then((url) => (office = url)),
  );

  for (const [language, words] of Object.entries(WORDS)) {
    it(`takes a first visit on a phone to the day's card by the main button alone, in ${language}`, () => {
      const day = language === 'en' ? '2030-03-05' : '2030-03-06';
      const games = ['2048-3x3', 'brick-rush', 'finger-wag-journey'];
      cy.task('setOfficeClock', `${day}T10:00+09:00`);
      cy.request({
        method: 'POST',
        url: `${office}api/v1/import`,
        headers: { 'X-Admin-Token': Cypress.env('adminToken') },
        body: {
          version: 1,
          boards: games.map((game) => ({ game, day, seed: '3'.padStart(32, '0'), closed: false })),
          scores: games.map((game) => ({ game, day, name: 'Bo', score: 1 })),
        },
      });
      usePhone();
      visit(office, { languages: [language], saves: settings({}) });
      cy.get('br-round-card .primary').should('contain', words.play);
      cy.get('br-cup-cards .own');
      cy.get('br-game-card')
        .first()
        .should(([card]) => expect(card!.getBoundingClientRect().top).to.be.below(780));
      tapMain();

      cy.get('br-try-intro input').type(`Ada ${language}`);
      tapMain();
      cy.get('br-tile');
      pressUntil('br-status-message', [...'asdw'], 0);
      cy.get('br-try-result')
        .invoke('text')
        .should('match', words.of)
        .and('match', words.points)
        .and('contain', 'Bo')
        .and('contain', words.next);
      tapMain();

      cy.get('br-try-intro');
      tapMain();
      cy.get('br-rush-screen');
      tapMain();
      pressUntil('br-result-panel, br-try-result', [' ', '1'], 100);
      cy.get('br-try-result .main').should('have.attr', 'href').and('contain', 'journey');
      tapMain();

      cy.get('br-try-intro');
      tapMain();
      cy.get('br-rival-choice');
      pressUntil('br-finale', ['1', 'Enter'], 200);
      tapMain();

      cy.get('br-day-card').should('contain', words.done).find('li').should('have.length', 3);
      cy.get('br-day-card li').last().invoke('text').should('match', words.of);
      tapMain();
      dialog().find('blockquote').should('contain', '🥇').and('contain', '2048 3×3');
    });
  }
});
