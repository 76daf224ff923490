import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCarefulBot, createTappingBot, play } from '../staged/bots.js';
import { begin, DIFFICULTIES, follow, idle, ofType, simulate, times } from './support.js';

/** Takes the safe way, but is blind to the things that `isUnseen`. */
function blindTo(isUnseen) {
  const bot = createCarefulBot();
  const seen = (things) => things.filter((thing) => !isUnseen(thing));
  return ({ speed, progress, obstacles, props }) =>
    bot({ speed, progress, obstacles: seen(obstacles), props: seen(props) });
}

test('the run is won and over as the runner meets the line, which was seen coming', () => {
  const run = begin({ duration: 20 });
  const bot = createCarefulBot();
  const line = () => run.things.find(({ kind }) => kind === 'finish');
  play(run, bot, line);
  assert.ok(line().x > 900);
  play(run, bot, () => run.tick === 1199);
  assert.deepEqual([run.won, run.over, run.stars, run.progress], [false, false, 0, 1199 / 1200]);
  run.step();
  assert.deepEqual([run.won, run.over, run.progress, line().pose], [true, true, 1, 'passed']);
  assert.ok(Math.abs(line().x + line().w / 2 - 83.5) < 1);
});

test('each later stage begins at a gate, on time', () => {
  const now = simulate({ stages: [{ duration: 10 }, { duration: 20 }, { duration: 10 }] });
  const gates = ofType(follow(now, createCarefulBot()), 'stage');
  assert.deepEqual([now.stage, ...gates.map(({ tick }) => Math.round(tick / 60))], [2, 10, 30]);
});

test('past the line the runner lands and stops, and the result stays as it was', () => {
  const now = simulate({ duration: 15 });
  const bot = createCarefulBot();
  follow(now, () => (now.progress > 0.99 ? { jump: true } : bot(now)));
  const result = () => [now.score, now.stars, now.hearts, now.progress, now.collected];
  const before = result();
  assert.equal(now.runner.pose, 'jump');
  times(60, () => now.coast());
  const line = now.props.find(({ kind }) => kind === 'finish');
  assert.deepEqual([now.runner.pose, now.runner.dx, now.speed, now.ending], ['runner', 0, 0, 61]);
  assert.ok(line.x > 24 && now.runner.x > line.x + line.w);
  assert.deepEqual([result(), now.happened], [before, []]);
});

test('a quest has the hearts of its plan, and is lost with the last', () => {
  for (const hearts of [1, 9]) {
    const now = simulate({ hearts, difficulty: 'hard' });
    const hits = ofType(follow(now, idle), 'hit', 'fall');
    assert.deepEqual([hits.length, now.won, now.stars, now.countsHearts], [hearts, false, 0, true]);
  }
});

test('in gentle a bump is a stumble, and the shortest press is a full jump', () => {
  const now = simulate({ difficulty: 'gentle', hearts: 1 });
  now.step(true, false);
  times(16, () => now.step(false, false));
  assert.ok(now.runner.altitude > 100);
  const happened = follow(now, idle);
  assert.ok(ofType(happened, 'stumble').length > 10);
  assert.deepEqual([ofType(happened, 'hit'), now.hearts, now.countsHearts], [[], 1, false]);
});

test('letters are taken in order, spread along the way, and the last completes the word', () => {
  const now = simulate({ letters: 5, duration: 120 });
  const bot = createCarefulBot();
  const shown = new Set();
  const happened = follow(now, () => {
    for (const { kind, letter } of now.props) if (kind === 'letter') shown.add(letter);
    return bot(now);
  });
  const ticks = ofType(happened, 'letter').map(({ tick }) => tick);
  assert.deepEqual([...shown], [0, 1, 2, 3, 4]);
  assert.deepEqual(
    ofType(happened, 'word').map(({ tick }) => tick),
    [ticks[4]],
  );
  assert.ok(ticks[0] < 30 * 60 && ticks[4] > 60 * 60, `${ticks}`);
});

test('a missed letter comes round again, also where the next is already in view', () => {
  for (const plan of [{ letters: 3 }, { letters: 8, duration: 20 }]) {
    const now = simulate({ ...plan, difficulty: 'gentle' });
    const bot = createCarefulBot();
    const letters = (pose) =>
      now.props.filter((each) => each.kind === 'letter' && each.pose === pose);
    follow(now, idle, () => letters('missed').length);
    const [{ letter }] = letters('missed');
    assert.equal(now.lettersTaken, letter);
    follow(now, bot, () => letters().length);
    assert.deepEqual(
      letters().map((each) => each.letter),
      letters().map((_, i) => letter + i),
    );
    follow(now, bot);
    assert.equal(now.lettersTaken, plan.letters);
  }
});

test('a star is for the line, one for coming through well, and one for the word or the packets', () => {
  const starsFor = (plan, bot) => play(begin(plan), bot).stars;
  const lateBump = () => {
    const bot = createCarefulBot();
    return (run) => (run.progress > 0.8 && run.hearts === 3 ? {} : bot(run));
  };
  assert.equal(starsFor({ letters: 4 }, createCarefulBot()), 3);
  assert.equal(starsFor({ letters: 4 }, lateBump()), 2);
  assert.equal(starsFor({}, createCarefulBot()), 3);
  assert.equal(starsFor({ difficulty: 'gentle', letters: 4 }, createCarefulBot()), 3);
  assert.equal(starsFor({ difficulty: 'gentle' }, createTappingBot(1)), 2);
  assert.equal(starsFor({ difficulty: 'gentle' }, idle), 1);
  assert.equal(starsFor({ difficulty: 'gentle', letters: 12, duration: 15 }, idle), 1);
});

test('a boss can end any stage, takes more stomps on harder levels, and holds the progress', () => {
  const stomps = DIFFICULTIES.map((difficulty) => {
    const now = simulate({ difficulty, duration: 20, stages: [{ boss: true }, {}] });
    const bot = createCarefulBot();
    follow(now, bot, () => now.queenHealth);
    const { progress } = now;
    const fight = follow(now, bot, () => !now.queenHealth);
    assert.deepEqual([now.progress, now.stage, now.won], [progress, 0, false]);
    assert.equal(ofType(fight, 'queen-beaten').length, 1);
    follow(now, bot);
    assert.deepEqual([now.won, now.stage], [true, 1]);
    return ofType(fight, 'queen-hit').length;
  });
  assert.deepEqual(stomps, [2, 2, 3, 4]);
});

test('a Queen who is never stomped flies away within 45 s, and the quest goes on', () => {
  for (const difficulty of DIFFICULTIES.slice(1)) {
    const now = simulate({ difficulty, duration: 15, hearts: 9, boss: true });
    const happened = follow(
      now,
      blindTo(({ pose }) => pose === 'dazed'),
    );
    assert.equal(ofType(happened, 'queen-flees').length, 1);
    assert.ok(ofType(happened, 'win')[0].tick < (15 + 45) * 60);
  }
});

test('a gentle Queen is beaten whatever the player does', () => {
  for (const bot of [
    idle,
    () => ({ jump: true }),
    () => ({ duck: true }),
    ...times(30, createTappingBot),
  ]) {
    const happened = follow(simulate({ difficulty: 'gentle', duration: 30, boss: true }), bot);
    assert.deepEqual(
      ofType(happened, 'queen-beaten', 'queen-flees').map(({ type }) => type),
      ['queen-beaten'],
    );
  }
});

test('a clone goes its own way, at any moment', () => {
  const plan = { difficulty: 'gentle', duration: 20, letters: 6, stages: [{ boss: true }, {}] };
  const stateOf = (run) => [run.score, run.lettersTaken, run.stars, run.things, run.replay()];
  const rhythm = ({ tick }) => ({ jump: tick % 50 < 20 });
  const whole = stateOf(play(begin(plan), rhythm));
  for (let tick = 0; tick < 1800; tick += 150) {
    const run = play(begin(plan), rhythm, (each) => each.tick === tick);
    play(run.clone(), idle);
    assert.deepEqual(stateOf(play(run.clone(), rhythm)), whole);
    assert.deepEqual(stateOf(play(run, rhythm)), whole);
  }
});
