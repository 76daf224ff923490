import { expect } from '@open-wc/testing';
import {
  clock,
  find,
  finish,
  keyboardOf,
  mount,
  playWell,
  press,
  replace,
} from '../support/game.js';

/** Stands in for the speakers: records each context and the tones it is asked for. */
function listenToAudio({ state = 'running', resume } = {}) {
  const heard = { contexts: [], tones: [] };
  const param = (values) => ({
    setValueAtTime: (value) => values.push(value),
    exponentialRampToValueAtTime: (value) => values.push(value),
  });
  class Context {
    state = state;
    currentTime = 0;
    constructor() {
      heard.contexts.push(this);
    }
    resume = resume ?? (async () => (this.state = 'running'));
    suspend = async () => (this.state = 'suspended');
    close = async () => (this.state = 'closed');
    createOscillator() {
      const tone = { hz: [], gain: [], connect() {}, start: (at) => (tone.at = at) };
      tone.stop = (at) => (tone.seconds = at - tone.at);
      tone.frequency = param(tone.hz);
      heard.tones.push(tone);
      return tone;
    }
    createGain = () => ({ gain: param(heard.tones.at(-1).gain), connect() {} });
  }
  replace(window, 'AudioContext', { value: Context });
  return heard;
}

async function jump(game) {
  game.start();
  await press('Space');
  clock.step(30);
  await clock.settle();
}

describe('sound', () => {
  it('jumps from 440 to 900 Hz in 0.13 s, fading, and crashes with a falling tone', async () => {
    const { contexts, tones } = listenToAudio();
    const game = await mount();
    expect(contexts).to.eql([]);
    game.start();
    await game.updateComplete;
    expect([contexts.length, tones]).to.eql([1, []]);
    await jump(game);
    expect(tones[0]).to.deep.include({
      type: 'square',
      hz: [440, 900],
      seconds: 0.13,
      gain: [0.05, 0.001],
    });
    finish(game);
    expect(tones.at(-1).hz[0]).to.be.above(tones.at(-1).hz[1]);
  });

  it('beeps twice for a point, and differently at every 100', async () => {
    const { tones } = listenToAudio();
    const game = await mount('seed="points"');
    const sounds = {};
    game.addEventListener('runner-point', ({ detail }) => {
      sounds[detail.reason] = tones.slice(-2).map(({ hz, at }) => [hz[0], at > 0]);
    });
    playWell(game, 1500);
    expect(sounds).to.eql({
      packet: [
        [988, false],
        [1319, true],
      ],
      milestone: [
        [784, false],
        [1175, true],
      ],
    });
  });

  it('makes no context while muted', async () => {
    const { contexts } = listenToAudio();
    const game = await mount('muted audio-cues');
    await jump(game);
    finish(game);
    expect(contexts).to.eql([]);
  });

  it('is suspended when no run is on, and closed on removal', async () => {
    const { contexts } = listenToAudio();
    const game = await mount();
    const states = () => contexts.map(({ state }) => state).join();
    await jump(game);
    game.pause();
    expect(states()).to.equal('suspended');
    await jump(game);
    expect(states()).to.equal('running');
    finish(game);
    clock.step(60);
    expect(states()).to.equal('suspended');
    game.start();
    game.remove();
    game.finish();
    expect(states()).to.equal('closed');
  });

  it('retries a locked context at the next gesture, and plays no backlog', async () => {
    const waiting = [];
    const resume = () => new Promise((resolve) => waiting.push(resolve));
    const { contexts, tones } = listenToAudio({ state: 'interrupted', resume });
    const game = await mount();
    await jump(game);
    const asked = waiting.length;
    find(game, '[part=stage]').dispatchEvent(new Event('touchend', { bubbles: true }));
    expect(waiting.length).to.equal(asked + 1);
    contexts[0].state = 'running';
    for (const resolve of waiting) resolve();
    await clock.settle();
    expect(tones).to.eql([]);
    await jump(game);
    expect(tones.length).to.equal(1);
  });

  for (const [name, breakIt] of Object.entries({
    'is missing': () => replace(window, 'AudioContext', { value: undefined }),
    'cannot be made': () => replace(window, 'AudioContext', { value: Symbol }),
    'will not resume': () =>
      listenToAudio({ state: 'suspended', resume: () => Promise.reject(new Error('No')) }),
  })) {
    it(`plays on with no error when the context ${name}`, async () => {
      breakIt();
      const errors = [];
      addEventListener('unhandledrejection', (event) => errors.push(event.reason));
      const game = await mount();
      await jump(game);
      expect(finish(game).score).to.equal(33);
      await clock.settle();
      expect(errors).to.eql([]);
    });
  }

  for (const [mode, reactionFrames] of [
    ['', 15],
    ['', 21],
    ['slow', 18],
  ]) {
    it(`cues let a player who cannot see, and reacts in ${reactionFrames} frames, run on ${mode}`, async () => {
      const { tones } = listenToAudio();
      const game = await mount(`audio-cues seed="ears" max-fps="1" ${mode}`);
      const hold = keyboardOf(game);
      const cues = [];
      game.start();
      for (let frame = 0; frame < 9000; frame++) {
        for (const { hz } of tones.splice(0))
          cues.push({ hz: hz[0], from: frame + reactionFrames });
        const wants = (hz, frames) =>
          cues
            .slice(-12)
            .some((cue) => cue.hz === hz && frame >= cue.from && frame < cue.from + frames);
        hold({ jump: wants(2093, mode ? 45 : 32), duck: wants(147, 42) });
        clock.step();
      }
      expect(game.state).to.equal('running');
      expect(cues.map(({ hz }) => hz)).to.include.members([2093, 147]);
    });
  }
});

describe('the audio session, by which an iPhone lets sound past its silent switch', () => {
  for (const [attributes, pagesOwn, inRun] of [
    ['audio-cues', 'auto', 'playback'],
    ['', 'auto', 'auto'],
    ['audio-cues muted', 'auto', 'auto'],
    ['audio-cues', 'play-and-record', 'play-and-record'],
  ]) {
    it(`is ${inRun} in a run with "${attributes}", and ${pagesOwn} again after it`, async () => {
      const session = { type: pagesOwn };
      replace(navigator, 'audioSession', { value: session });
      const game = await mount(attributes);
      for (const stop of ['pause', 'remove']) {
        game.start();
        await game.updateComplete;
        expect(session.type).to.equal(inRun);
        game[stop]();
        await game.updateComplete;
        expect(session.type).to.equal(pagesOwn);
      }
    });
  }
});
