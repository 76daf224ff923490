// The files that an organiser brings: a list of codes, `.env` and a set-up.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runnerImport } from 'vite';
import { ROOT } from '../support/package.js';
import { importServer } from './recipe.js';
import { assertRefused, envOf, openContest, saveSetup } from './support.js';

const { readCodeList } = await importServer('code-list.js');
const { readEnvFile } = await importServer('env.js');
const { readSettings } = await importServer('settings.js');

describe('a list of codes', () => {
  const read = (text, more) =>
    readCodeList({ file: Buffer.from(text).toString('base64'), ...more });

  function codesIn(text, more) {
    const { list, refusal } = read(text, more);
    if (refusal ?? list.fault) throw new Error(refusal?.message ?? list.fault);
    return list.codes;
  }

  it('is read as spreadsheets save it, from one column or from under "Code"', () => {
    for (const list of [
      '007\n0A8\n009',
      '\ufeffCode\r\n007\r\n\r\n 0A8 \r\n009\r\n',
      'Spring codes\n\nVoucher code\n="007"\n0A8\n\'009',
      'Easter 2030, café\n007\n0A8\n009\nPrinted by the till',
      'Prémios\n007\n0A8\n009',
      'Spring codes;;\n;;\nValue; CODE ;Note\n5,00;007;"a;b"\n5,00;0A8;\n5,00;009;\nTotal;3;',
      'sep=,\nVoucher,Code\nTea,007\nTea,0A8\nCake,009',
      'Code,Barcode\n007,501\n0A8,502\n009,503',
      ',007\n,0A8\n,009',
      'No\tCode\r\n1\t007\r\n2\t0A8\r\n3\t009\r\n',
      '007\n#REF!\n0A8\n#N/A\n009\n-----\nTOTAL',
    ]) {
      assert.deepEqual(codesIn(list), ['007', '0A8', '009'], `${list}`);
    }
  });

  it('of other columns needs one named, and the preview suggests it', () => {
    for (const [list, heading, number] of [
      ['Voucher,Amount,Currency code\nA1,5,EUR\nB2,5,EUR\nC3,5,EUR', ' voucher', 1],
      ['Easter;\nN.º;Código\n1;A1\n2;B2\n3;C3', 'CÓDIGO', 2],
      ['1,A1\n2,B2\n3,C3', '2', 2],
    ]) {
      assert.throws(() => codesIn(list), /several columns.*: "(Voucher|N.º|1)", "/);
      assert.equal(read(list).list.preview.column, number);
      for (const column of [heading, `${number}`]) {
        assert.deepEqual(codesIn(list, { column }), ['A1', 'B2', 'C3']);
      }
      assert.throws(() => codesIn(list, { column: '9' }), /no single column "9"/);
    }
  });

  it('loses no code that looks like a word', () => {
    for (const list of [
      'MOKA\nLATTE\nBREW10\nBREW11\nTEA',
      'AB 12\nCD 34',
      'SUNCODE\nSEACODE\nSKYCODE',
      'TOTAL10\n#1234\nSUM-1',
    ]) {
      assert.deepEqual(codesIn(list), list.split('\n'));
    }
  });

  it('marks its odd rows wherever they are, and the organiser has the last word', () => {
    const codes = Array.from({ length: 30 }, (_, i) => `BREW${i}`);
    const text = ['EASTER', ...codes.toSpliced(20, 0, '#REF!'), 'TOTAL'].join('\n');
    const { preview, skipped } = read(text).list;
    const odd = preview.rows.filter((row) => row.odd).map(({ line }) => line);
    assert.deepEqual(
      [preview.count, odd, skipped],
      [30, [1, 22, 33], ['EASTER', '#REF!', 'TOTAL']],
    );
    assert.deepEqual(codesIn(text, { keep: [1], skip: [2] }), ['EASTER', ...codes.slice(1)]);
  });

  it('is refused where a guess could hand out the wrong thing', () => {
    for (const [list, words] of [
      ['Code,Code\nA1,B1\nA2,B2', /several columns/],
      ['Code\n1.23457E+15', /Line 2 .* rounded/],
      ['Code\n', /no codes/],
      ['\n'.repeat(2_000_000), /no codes/],
      ['PK\x03\x04', /not UTF-8/],
      [Buffer.from('CAFÉ1\nCAFÉ2', 'latin1'), /not UTF-8/],
      [Buffer.from('Code,Value\nA1,5', 'utf16le'), /not UTF-8/],
    ]) {
      assert.throws(() => codesIn(list), words);
    }
  });

  it('is refused past its limits', async (t) => {
    const contest = await openContest(t, { PRIZE: '1' });
    for (const list of [
      'A1\n'.repeat(50_001),
      'x'.repeat(2_000_001),
      `${',\n'.repeat(900_000)}A1`,
    ]) {
      assertRefused(await contest.loadCodes(list), 413, 'too-large', /50000 codes and 2000000/);
    }
  });
});

describe('a .env file', () => {
  const read = (text) => ({ ...readEnvFile(Buffer.from(text)) });

  it('gives the right value', () => {
    for (const text of [
      '\ufeffCONTEST_SECRET="a#b"\r\n',
      "# A note\ncontest_secret = 'a#b' # another",
    ]) {
      assert.deepEqual(read(text), { CONTEST_SECRET: 'a#b' });
    }
    assert.deepEqual(read('CONTEST_SECRET=ab   # note'), { CONTEST_SECRET: 'ab' });
  });

  it('is refused where a value would be cut or lost', () => {
    for (const line of [
      'SECRET=a#b',
      'SECRET=#ab',
      'TITLE=Cup #1',
      'TITLE="The "Cup""',
      'PORT: 80',
    ]) {
      assert.throws(() => read(`\nCONTEST_${line}`), /Line 2 of \.env/);
    }
    assert.throws(() => readEnvFile(Buffer.from('\ufeffCONTEST_PORT=1', 'utf16le')), /UTF-8/);
  });
});

describe('a setting', () => {
  it('that makes no sense is refused by name', () => {
    for (const [name, ...texts] of [
      ['PROXY', 'true', '1', 'https://example.com', '0.0.0.0/0'],
      ['ZONE', 'Lisbon', 'BST'],
      ['OPENS', '01/02/2030', '2030-02-30'],
      ['ORIGINS', '*', 'file:///page.html'],
      ['PRIZE', 'win', 'lots'],
      ['SETUP', 'missing.json', 'package.json', saveSetup({ mode: 'quest', hearts: '12' })],
    ]) {
      for (const text of texts) {
        assert.throws(() => readSettings(envOf({ [name]: text })), RegExp(`CONTEST_${name}: `));
      }
    }
  });

  it('that is misspelt is reported', () => {
    assert.match(readSettings(envOf({ ORIGIN: 'example.com' })).notes[0], /CONTEST_ORIGIN\./);
  });
});

describe('a set-up from the first release’s studio', () => {
  it('gives its game, less what would change the course', () => {
    const values = { world: 'snow', goal: '1,000', 'goal-text': 'Hi', bg: 'teal', lang: 'pt' };
    const SETUP = saveSetup({ ...values, daily: true, slow: true, frameless: true });
    const { config, prizeRule, notes } = readSettings(envOf({ SETUP })).game;
    assert.deepEqual(Object.keys(config.attributes), [
      'world',
      'goal',
      'lang',
      'frameless',
      'mode',
    ]);
    assert.deepEqual(config.scripts, ['runner-game.world-snow.min.js', 'runner-game.pt.min.js']);
    assert.deepEqual([config.styles, config.slots.goal.text], [{ '--runner-bg': 'teal' }, 'Hi']);
    const note = `The set-up's "slow" is turned off, since its runs could not count in a contest.`;
    assert.deepEqual([prizeRule, notes], [1000, [note]]);
  });
});

describe('the studio’s promotion', () => {
  it('shows winners its author’s text, and never the sample code', async () => {
    const { module } = await runnerImport(join(ROOT, 'demo/studio/starts/purposes.ts'));
    const { values } = module.PURPOSES.promotion;
    const gameWith = (own) => readSettings(envOf({ SETUP: saveSetup({ ...values, ...own }) })).game;
    const untouched = gameWith({ 'win-link': 'https://cafe.example/' });
    assert.deepEqual(untouched.config.slots.win, {
      text: '',
      link: 'https://cafe.example/',
      button: '',
    });
    assert.match(untouched.notes.at(-1), /sample win text, .* is not shown/);
    assert.equal(gameWith({ 'win-text': 'Free coffee' }).config.slots.win.text, 'Free coffee');
  });
});

describe('a hand-written set-up', () => {
  it('is read as the studio reads it', () => {
    const SETUP = saveSetup({ accent: '5eead4', strings: { gameOver: 'Oh no' } });
    const { config } = readSettings(envOf({ SETUP })).game;
    assert.deepEqual(config.styles, { '--runner-accent': '#5eead4' });
    assert.equal(config.attributes.strings, '{"gameOver":"Oh no"}');
  });
});
