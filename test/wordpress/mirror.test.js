import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readSprite } from 'runner-game/settings';
import { joinMirror, splitMirror, toggleMirror } from '../../wordpress/editor/mirror.js';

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
    'a.png mirror 4x2 frames row 2 crossorigin',
    'a.png mirror trim 10 %, 2frames',
  ]) {
    const { mirror = false, ...source } = readSprite(value).value;
    assert.equal(splitMirror(value).isMirrored, mirror, value);
    const expected = mirror ? source : { ...source, mirror: true };
    assert.deepEqual(readSprite(toggleMirror(value)).value, expected, value);
  }
});

it('keeps what is being typed into a mirrored sprite', () => {
  for (const typed of ['a.png,', 'a.png, ', 'a.png 4 frames']) {
    assert.equal(splitMirror(joinMirror(typed, true)).picture, typed);
  }
});
