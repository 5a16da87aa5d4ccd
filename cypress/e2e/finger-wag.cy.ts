import { MOVE_IDS, NEW_PROGRESS, type MoveId } from '@breakroom/finger-wag/rules';
import { BROWSER_SAVES_1, GAUNTLET_RUNS, progressAboutToUse } from '@breakroom/testing';
import { emulate, pause, press, tap, usePhone } from '../support/devtools';
import {
  PROGRESS_KEY,
  inGauntlet,
  likeAPerson,
  logText,
  savedProgress,
  settings,
} from '../support/finger-wag';
import { button, dialog, postAs, savedScores, visit } from '../support/portal';

const GAUNTLET = GAUNTLET_RUNS[2]!;
const SAVE_FILE = 'libs/games/finger-wag/play/fixtures/save-1.json';

const copiesIn = ({ moves }: typeof NEW_PROGRESS) =>
  Object.values(moves).reduce((sum, { copies }) => sum + copies, 0);

function closeDialog() {
  dialog().find('[aria-label=Close]').click();
  dialog().should('not.exist');
}

const aboutToUse = (move: MoveId, speed: string) => ({
  [PROGRESS_KEY]: progressAboutToUse(move),
  ...settings({ speed }),
});

describe('Finger Wag Battle', () => {
  for (const device of ['phone', 'desktop']) {
    it(`takes a new player from the shop to the leaderboard on a ${device}`, () => {
      const choose = (element: Cypress.Chainable<JQuery<Element>>) => {
        likeAPerson();
        if (device === 'phone') tap(element);
        else element.click();
      };
      const pick = (index: number) => {
        cy.get('br-hand');
        likeAPerson();
        if (device === 'phone') tap(cy.get('br-hand button').eq(index));
        else press([String(index + 1)]);
      };
      if (device === 'phone') usePhone();
      visit('/finger-wag', {
        saves: { ...inGauntlet({ ...GAUNTLET, inputs: '' }), ...settings({ speed: 'normal' }) },
      });

      cy.contains('Spend your coins in the Shop');
      choose(button('Shop').should('have.class', 'advised'));
      dialog().contains('button', 'Draw 10').click();
      dialog().find('.prize').should('have.length', 10).last().should('have.css', 'opacity', '1');
      savedProgress().should((progress) =>
        expect([progress.coins, copiesIn(progress)]).to.deep.equal([0, 15]),
      );
      closeDialog();

      button('Save file').click();
      dialog().find('input[type=file]').selectFile(SAVE_FILE, { force: true });
      dialog()
        .should('contain', '1,250 coins and 7 moves')
        .contains('button', 'Replace my progress')
        .click();
      closeDialog();

      button('Deck').click();
      dialog().contains('label', 'Recover').click();
      dialog().should('contain', 'take some out').contains('label', 'Protect').click();
      dialog().contains('button', 'Save deck').click();
      savedProgress()
        .its('deck')
        .should('have.members', ['splash', 'tackle', 'thunderbolt', 'hydro-pump', 'recover']);
      dialog().should('not.exist');

      button('Upgrade').click();
      dialog().contains('.item', 'Thunderbolt').contains('button', '6/5').click();
      dialog().contains('.item', 'Thunderbolt').should('contain', 'Lv 3').and('contain', '1/5');
      closeDialog();
      button('Odds').click();
      dialog().contains('tr', 'Hydro Pump').should('contain', '4.4%').and('contain', '8.6%');
      closeDialog();

      choose(button('Medium'));
      cy.contains('[role=log]', 'goes first');
      button('Speed: Normal').click();
      button('Speed: Fast').click();
      (function playOn() {
        cy.get('br-hand, .result', { timeout: 20_000 }).then(($shown) => {
          if ($shown.is('.result')) return;
          logText().then((before) => {
            savedProgress().then(({ battle }) => {
              pick(0);
              logText().should('not.equal', before);
              savedProgress().its('battle.inputs').should('equal', `${battle.inputs}0`);
            });
          });
          cy.get('br-hand, .result');
          logText().then((told) => {
            cy.reload();
            logText().should('equal', told);
          });
          playOn();
        });
      })();

      cy.get('.result h2').then(($title) => {
        const reward = $title.text().includes('Victory') ? 100 : 10;
        cy.get('.result').should('contain', `+${reward}`);
        savedProgress()
          .its('coins')
          .should('equal', 1250 + reward);
        button('Lobby').click();
        cy.get('.purse').should('contain', (1250 + reward).toLocaleString('en'));
      });

      choose(button('Gauntlet'));
      for (const digit of GAUNTLET.inputs) pick(Number(digit));
      cy.get('.result')
        .should('contain', `${GAUNTLET.score} points`)
        .contains('button', 'Post my score')
        .click();
      postAs('홍길동');
      dialog().contains('tr', '홍길동');
      savedScores().its(0).should('include', { game: 'finger-wag', score: GAUNTLET.score });
    });
  }

  it('opens saves of format version 1 in mid-battle', () => {
    visit('/finger-wag?lang=en', { saves: BROWSER_SAVES_1 });
    cy.get('br-hand button').should('have.length', 3);
    button('Speed: Fast');
    button('Forfeit').click();
    dialog().contains('button', 'Forfeit').click();
    cy.get('.purse').should('contain', '1,250');
  });

  it('sells one card for two quick taps, and keeps it through a reload in mid-reveal', () => {
    visit('/finger-wag');
    button('Shop').click();
    dialog()
      .contains('button', 'Draw 1')
      .then(async ([draw]) => {
        // An event's time is when it was made, so a busy machine cannot pull these two apart.
        const { MouseEvent } = draw!.ownerDocument.defaultView!;
        for (const click of [1, 2].map(() => new MouseEvent('click', { bubbles: true }))) {
          draw!.dispatchEvent(click);
          await pause(50);
        }
      });
    cy.reload();
    cy.get('.purse').should('contain', '270');
    savedProgress().then(copiesIn).should('equal', 6);
  });

  it('leads from the shop to a suggested deck', () => {
    const moves = { ...NEW_PROGRESS.moves, 'hydro-pump': { copies: 1, level: 0 } };
    visit('/finger-wag', {
      saves: { [PROGRESS_KEY]: JSON.stringify({ version: 1, ...NEW_PROGRESS, coins: 299, moves }) },
    });
    button('Shop').click();
    dialog().contains('button', 'Draw 10').click();
    dialog().should('contain', 'Not enough coins').contains('button', 'Update my deck').click();
    cy.contains('label', 'Hydro Pump')
      .should('contain', 'Not saved yet')
      .find('input')
      .should('be.checked');
    cy.contains('button', 'Save deck').click();
    savedProgress().should('include', { coins: 299 }).its('deck').should('contain', 'hydro-pump');
  });

  it('picks no card with a finger that went down to skip', () => {
    usePhone();
    visit('/finger-wag', { saves: aboutToUse('tackle', 'normal') });
    cy.get('br-hand button')
      .first()
      .then(([card]) => {
        card!.dispatchEvent(new MouseEvent('click', { detail: 1 }));
      });
    savedProgress().its('battle.inputs').should('equal', '0');
    tap(cy.get('br-hand button').first().should('have.css', 'opacity', '1'));
    cy.contains('[role=log]', 'Tackle!');
  });

  it('stays in its lobby when another tab starts a battle', () => {
    visit('/finger-wag');
    cy.get('.purse').should('contain', '300');
    cy.then(() =>
      Object.entries(aboutToUse('tackle', 'normal')).forEach(([key, text]) =>
        localStorage.setItem(key, text),
      ),
    );
    cy.get('br-lobby-screen .purse').should('have.text', '0');
    button('Hard').should('contain', 'Resume').click();
    cy.get('br-fighter-plate').should('contain', '/400');
  });

  it('exports a file, and changes nothing for a bad one', () => {
    visit('/finger-wag');
    button('Save file').click();
    dialog().contains('a', 'Export').click();
    cy.readFile('cypress/downloads/finger-wag-save.json').then((file) => {
      expect(file).to.deep.include({ version: 2, coins: 300, deck: NEW_PROGRESS.deck });
      const contents = Cypress.Buffer.from(JSON.stringify({ ...file, coins: -5 }));
      dialog()
        .find('input[type=file]')
        .selectFile({ contents, fileName: 'save.json' }, { force: true });
    });
    dialog().should(
      'contain',
      '“coins” is missing or has a value that is not allowed. Nothing was changed.',
    );
    savedProgress().should('be.null');
  });

  it('animates a dialog in, and out before it goes', () => {
    const fades: string[] = [];
    visit('/finger-wag', {
      // These are over too soon to be caught in the act.
      prepare: ({ Element: { prototype } }) => {
        const { animate } = prototype;
        prototype.animate = function (keyframes: Keyframe[], options) {
          if (this.matches('br-spring-dialog > div') && this.isConnected)
            fades.push(`${keyframes[0]!['opacity']} to ${keyframes.at(-1)!['opacity']}`);
          return animate.call(this, keyframes, options);
        };
      },
    });
    cy.get('br-finger-wag-page > div').should('have.class', 'ng-trigger-changeScreen');
    button('Help').click();
    dialog().should('contain', '100 turns');
    cy.get('br-spring-dialog > div').should('not.have.class', 'ng-animating');
    cy.wrap(fades).should('deep.equal', ['0 to 1']);
    closeDialog();
    cy.wrap(fades).should('deep.equal', ['0 to 1', '1 to 0']);
  });

  it('draws each of the 11 effects, and comes back to the hand after 50 skips', () => {
    for (const move of MOVE_IDS) {
      visit('/finger-wag', {
        saves: aboutToUse(move, 'normal'),
        prepare: (window) => cy.spy(window.console, 'error').as('error'),
      });
      cy.get('br-hand');
      cy.window().its('gsapVersions').should('exist');
      press(['1']);
      cy.get('br-stage canvas').should(([canvas]) => {
        const { width, height } = canvas as HTMLCanvasElement;
        expect(width).to.be.above(150);
        expect(
          (canvas as HTMLCanvasElement)
            .getContext('2d')!
            .getImageData(0, 0, width, height)
            .data.some(Boolean),
        ).to.be.true;
      });
      press(Array(move === 'hyper-beam' ? 50 : 12).fill('x'));
      cy.get('br-hand button').should('have.length', 3);
      cy.get('.world').should('have.css', 'transform', 'none');
      savedProgress().its('battle.inputs').should('equal', '00');
      cy.get('@error').should('not.have.been.called');
    }
  });

  it('completes a turn when the pictures and the effects fail to load', () => {
    cy.intercept('/art/**', { statusCode: 404 });
    cy.intercept('/chunk-*.js', (request) => {
      request.continue((response) => {
        if (String(response.body).includes('GreenSock'))
          response.send({ statusCode: 404, body: '' });
      });
    });
    visit('/finger-wag', { saves: aboutToUse('thunderbolt', 'fast') });
    cy.get('br-hand button').first().click();
    cy.contains('[role=log]', 'Thunderbolt!');
    cy.get('br-hand button').should('have.length', 3);
    savedProgress().its('battle.inputs').should('equal', '00');
    cy.window().should('not.have.property', 'gsapVersions');
  });

  it('moves nothing under reduced motion', () => {
    emulate({ motion: 'reduce' });
    visit('/finger-wag', { saves: aboutToUse('hyper-beam', 'normal') });
    cy.window().its('gsapVersions').should('exist');
    cy.get('br-hand button').first().click();
    cy.window().then({ timeout: 10_000 }, async (window) => {
      const transforms = new Set();
      for (let sample = 0; sample < 40; sample++, await pause(50)) {
        for (const part of window.document.querySelectorAll('.world, .body, .hand'))
          transforms.add(window.getComputedStyle(part).transform);
      }
      expect([...transforms]).to.deep.equal(['none']);
    });
    cy.contains('[role=log]', 'Hyper Beam!');
  });
});
