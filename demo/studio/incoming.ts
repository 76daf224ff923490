import type { SpriteName } from 'runner-game';
import type { TakePicture } from './sprites/editor.js';

/** Takes a file that is dropped or pasted anywhere on the page: a picture or a saved set-up. */
export function acceptFiles(takePicture: TakePicture, openSetup: (file: File) => void): void {
  const { classList } = document.documentElement;

  function take(event: Event, file?: File, sprite?: SpriteName): void {
    if (!file) return;
    event.preventDefault();
    if (/\.json$/i.test(file.name)) openSetup(file);
    else void takePicture(file, sprite);
  }

  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dragging');
  });
  addEventListener('dragleave', () => classList.remove('dragging'));
  addEventListener('drop', (event) => {
    classList.remove('dragging');
    const tile = (event.target as Element).closest('.sprites label')?.querySelector('input');
    take(event, event.dataTransfer?.files[0], tile?.value as SpriteName | undefined);
  });
  addEventListener('paste', (event) => {
    const { clipboardData, target } = event;
    // Office programs put a picture of their text on the clipboard as well.
    const isTyping = (target as Element).matches?.(':read-write');
    if (!(isTyping && clipboardData?.getData('text/plain'))) take(event, clipboardData?.files[0]);
  });
}
