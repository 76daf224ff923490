// The editor has no build step, so it has readers of its own. They must agree with the element's.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checkSetting } from 'runner-game/settings';
import { readSprite } from '../../dist/art/sprite-source.js';

const editor = {};
globalThis.window = { runnerGameEditor: editor };
await import('../../wordpress/editor/text.js');

it('shows and switches a sprite’s mirror as the element reads it', () => {
  for (const value of [
    'a.png',
    'mirror.png',
    '“a.png 4 frames”',
    '🌵 mirror',
    'a.png mirror ',
    'a.png, mirror',
    '“a.png Mirrored”',
    '"a.png" mirror\u00a0',
    'a.png, mirror, 4 frames',
    'a.png mirror trim 10 %, 2frames',
  ]) {
    const { mirror = false, ...source } = readSprite(value).value;
    assert.equal(editor.splitMirror(value).isMirrored, mirror, value);
    const expected = mirror ? source : { ...source, mirror: true };
    assert.deepEqual(readSprite(editor.toggleMirror(value)).value, expected, value);
  }
});

it('keeps what is being typed into a mirrored sprite', () => {
  for (const typed of ['a.png,', 'a.png, ', 'a.png 4 frames']) {
    assert.equal(editor.splitMirror(editor.joinMirror(typed, true)).picture, typed);
  }
});

it('shows a switch as the element reads it', () => {
  for (const value of ['', 'Slow', '“true”', '"false"', '‘Off’ ', '\u00a00', 'maybe']) {
    assert.equal(editor.isOn('slow', value), checkSetting('slow', value).value ?? false, value);
  }
});
