import { JOURNEY_REWARD, NEW_PROGRESS, journeyRules } from '@breakroom/finger-wag/rules';
import { BROWSER_SAVES_1, playJourney, savedRunText } from '@breakroom/testing';
import { press, tap, usePhone } from '../support/devtools';
import {
  PROGRESS_KEY,
  inJourney,
  likeAPerson,
  logText,
  savedProgress,
  settings,
} from '../support/finger-wag';
import { button, dialog, savedScores, visit } from '../support/portal';
import { entryOf } from '../support/runs';

const { run, state } = playJourney(3);
const CHOICES = { rival: 'br-rival-choice', battle: 'br-hand', reward: 'br-reward-choice' };

const withProgress = (fields: object) => ({
  [PROGRESS_KEY]: JSON.stringify({ version: 2, ...NEW_PROGRESS, ...fields }),
  ...settings({}),
});

describe('Finger Wag Journey', () => {
  it('is played on a phone in Korean, through reloads, then posted and watched by another visitor', () => {
    usePhone();
    visit('/?lang=ko', { saves: inJourney({ seed: run.seed, inputs: '' }) });
    cy.get('br-game-card a.play').last().click();

    const now = journeyRules.start(run.seed);
    const reloaded = new Set();
    for (const digit of run.inputs) {
      const kind = now.phase.kind as keyof typeof CHOICES;
      if (now.results.length === 1 && !reloaded.has(kind)) {
        reloaded.add(kind);
        cy.get(CHOICES[kind]).then(([before]) => {
          const offered = before!.textContent;
          cy.reload();
          cy.get(CHOICES[kind]).should('have.text', offered);
        });
      }
      cy.get(CHOICES[kind]);
      likeAPerson();
      tap(cy.get(`${CHOICES[kind]} button`).eq(Number(digit)));
      journeyRules.step(now, Number(digit) as 0);
      if (kind !== 'battle' || now.phase.kind === 'battle') continue;
      cy.get('.result h2').should('contain', now.results.at(-1)!.isWon ? '승리' : '패배');
      likeAPerson();
      tap(cy.get('.result button'));
    }

    const total = run.score.toLocaleString('ko');
    cy.get('br-finale .score').should('have.text', total);
    cy.get('br-finale button').click();
    cy.get('br-score-sheet tfoot').should('contain', total);
    cy.get('.result').should('contain', `+${JOURNEY_REWARD}`);
    cy.reload();
    savedProgress().its('coins').should('equal', 400);
    cy.contains('.result button', '점수 등록').click();
    dialog().find('input').type('홍길동{enter}');
    dialog().contains('tr', '홍길동');
    savedScores().its(0).should('include', { game: 'finger-wag-journey', score: run.score });

    cy.clearAllLocalStorage();
    visit('/finger-wag-journey/scores?lang=ko');
    cy.contains('tr', '홍길동').find('td a').first().click();
    cy.get('br-rival-choice .passed-over');
    cy.get('br-hand .passed-over', { timeout: 20_000 });
    cy.get('input[type=range]').invoke('val', run.inputs.length).trigger('input');
    cy.get('br-finale .score').should('have.text', total);
    cy.get('br-finale button').click();
    cy.get('br-score-sheet tfoot').should('contain', total);
    cy.get('br-score-sheet tbody').should('have.length', state.results.length);
  });

  it("plays a battle's last card out in a replay, and then marks the reward", () => {
    const { length } = playJourney(3, { until: ({ results }) => results.length === 1 }).run.inputs;
    entryOf('finger-wag-journey', run).then(({ id }) => visit(`/replay/${id}`));
    cy.get('input[type=range]')
      .invoke('val', length - 1)
      .trigger('input');
    button('Play the replay').click();
    cy.contains('[role=log]', 'wins!', { timeout: 20_000 });
    cy.get('br-reward-choice .passed-over', { timeout: 20_000 }).should('have.length', 2);
    cy.get('br-stage .caption', { timeout: 20_000 }).then((caption) => {
      expect(caption.text()).to.contain('Battle 2/5').and.not.contain(' 0 pts');
    });
  });

  it('takes a key that bounces on a reward as one choice', () => {
    const { inputs } = playJourney(3, { until: ({ results }) => results.length === 1 }).run;
    visit('/finger-wag-journey', { saves: inJourney({ seed: run.seed, inputs }) });
    cy.get('br-reward-choice');
    likeAPerson();
    // The key goes down twice at once, and a slow device hears of the second only after drawing.
    cy.window().then(({ document, KeyboardEvent }) => {
      const keyDown = () => new KeyboardEvent('keydown', { key: '2', code: 'Digit2' });
      const [first, bounce] = [keyDown(), keyDown()];
      document.dispatchEvent(first);
      cy.get('br-rival-choice');
      likeAPerson().then(() => document.dispatchEvent(bounce));
    });
    likeAPerson();
    cy.get('br-rival-choice');
  });

  it("loads a rival's pictures only once it is offered, and takes a choice by key", () => {
    const offered = state.route[0]!.challengers.map(({ rival }) => rival);
    visit('/finger-wag-journey', { saves: inJourney({ seed: run.seed, inputs: '' }) });
    cy.get('br-rival-choice button').should('have.length', 2);
    cy.window().should(({ performance }) => {
      const names = performance.getEntriesByType('resource').map(({ name }) => name);
      const loaded = names.flatMap((name) => /rivals\/(\w+)/.exec(name)?.[1] ?? []);
      expect([...new Set(loaded)]).to.have.members(offered);
      expect(names.filter((name) => name.includes('/moves/'))).to.have.length(11);
    });
    press(['3', '2']);
    logText().should('contain', 'blocks the road');
  });

  it('explains a defeat and its points, and moves on with Enter', () => {
    const lost = playJourney(3, {
      player: () => 0,
      until: ({ results }) => results.at(-1)?.isWon === false,
    });
    const { inputs } = lost.run;
    const { rivalHp, rivalHpLeft, fullBounty, worst } = lost.state.results.at(-1)!;
    visit('/finger-wag-journey', {
      saves: inJourney({ seed: run.seed, inputs: inputs.slice(0, -1) }),
    });
    cy.get('br-hand');
    press(['1']);
    cy.get('.result')
      .should('contain', `hurt most: ${worst!.damage} damage`)
      .and('contain', `${fullBounty} × ${rivalHp - rivalHpLeft}/${rivalHp}`);
    likeAPerson();
    press(['Enter']);
    cy.get('br-reward-choice');
  });
});

describe('Outside a journey', () => {
  it('wins a star from a rival, resumes that battle from both lobbies, and wears the scarf', () => {
    const deck = ['splash', 'thunderbolt', 'hydro-pump', 'hyper-beam', 'tackle'];
    const moves = Object.fromEntries(deck.map((id) => [id, { copies: 1, level: 5 }]));
    visit('/finger-wag', { saves: withProgress({ deck, moves }) });
    button(/^Rivals/).click();
    dialog().find('[aria-label^=Berry]').should('have.attr', 'aria-disabled', 'true');
    dialog().contains('section', 'Kettle').contains('button', 'Easy').click();
    cy.contains('br-fighter-plate', 'Kettle').should('contain', '/144');
    // From here on the luck is fixed.
    savedProgress().then((progress) => {
      const battle = { ...progress.battle, seed: run.seed };
      localStorage.setItem(PROGRESS_KEY, JSON.stringify({ ...progress, battle }));
    });
    button(/^Rivals/)
      .should('contain', 'Resume')
      .click();
    cy.contains('br-fighter-plate', 'Kettle');
    // The dialog's step back through the history would cancel a link that is followed before it.
    cy.window().should(({ history }) => expect(history.state?.dialog).to.be.undefined);
    cy.get('a.home').click();
    cy.contains('br-game-card', 'Finger Wag').contains('a', 'Resume').click();

    (function playOn() {
      cy.get('br-hand, .result').then(($shown) => {
        if ($shown.is('.result')) return;
        likeAPerson();
        cy.contains('br-hand button', 'damage').click();
        playOn();
      });
    })();
    cy.get('.result').should('contain', '★ Kettle is beaten on Easy');
    cy.get('.speech').should('contain', 'spilled my tea');
    cy.get('a.home').click();
    cy.contains('br-game-card', 'Finger Wag').find('a.play').click();
    button(/^Rivals/)
      .should('contain', '★ 1')
      .click();
    dialog().find('[aria-label^=Berry]').click();
    cy.get('br-lobby-screen .scarf').should('have.attr', 'src').and('contain', 'berry');
    savedProgress().should('deep.include', { coins: 350, stars: { turtle: ['easy'] } });
  });

  it("keeps the Shop's buttons in place, and the Deck's changes", () => {
    usePhone();
    const moves = { ...NEW_PROGRESS.moves, recover: { copies: 1, level: 0 } };
    visit('/finger-wag', { saves: withProgress({ coins: 900 }) });
    cy.get('br-finger-wag-page > div').should('have.class', 'ng-trigger-changeScreen');
    button('Shop').click();
    cy.get('br-spring-dialog > div')
      .should('have.class', 'ng-trigger-spring')
      .and('not.have.class', 'ng-animating');
    // Left to luck, 7% of such draws hold no move that is worth a place in the deck.
    cy.window().then(({ crypto }) =>
      cy.stub(crypto, 'getRandomValues').callsFake((words: Uint32Array) => words.fill(1)),
    );
    dialog()
      .contains('button', 'Draw 10')
      .then(([draw]) => {
        const { top } = draw!.getBoundingClientRect();
        cy.wrap(draw).click();
        dialog().contains('button', 'Update my deck', { timeout: 15_000 });
        cy.then(() => expect(draw!.getBoundingClientRect().top).to.be.closeTo(top, 4));
      });

    visit('/finger-wag', { saves: withProgress({ moves }) });
    button('Deck').click();
    dialog().contains('label', 'Recover').click();
    press(['Escape']);
    dialog().should('contain', 'Close again to drop your changes');
    dialog().contains('label', 'Recover').click();
    press(['Escape']);
    dialog().should('not.exist');
    savedProgress().its('deck').should('include', 'recover');
  });

  it('trades three spare copies for a chosen move', () => {
    const spares = { splash: { copies: 3, level: 0 }, tackle: { copies: 2, level: 0 } };
    visit('/finger-wag', {
      saves: withProgress({ coins: 0, moves: { ...NEW_PROGRESS.moves, ...spares } }),
    });
    button('Trade').click();
    dialog().should('contain', 'Tap your spares').contains('button', 'Hydro Pump').click();
    dialog().find('[alt="Give Tackle"]').click();
    dialog().find('.footer button').click();
    dialog().should('contain', 'You got a copy of Hydro Pump');
    savedProgress()
      .its('moves')
      .should('deep.equal', { ...NEW_PROGRESS.moves, 'hydro-pump': { copies: 1, level: 0 } });
  });

  it("finishes release 1's battle under its own rules, and offers a journey under way", () => {
    const journey = savedRunText({ seed: run.seed, inputs: run.inputs.slice(0, 2) });
    visit('/finger-wag?lang=en', {
      saves: { ...BROWSER_SAVES_1, 'breakroom:run:finger-wag-journey': journey },
    });
    cy.get('br-hand button').first().click();
    savedProgress().should('include', { version: 2 }).its('battle.rules').should('equal', 1);
    cy.get('br-tool-bar button').first().click();
    dialog().contains('button', 'Forfeit').click();
    cy.contains('a', 'Journey').should('contain', 'Resume').click();
    cy.get('br-hand');
  });
});
