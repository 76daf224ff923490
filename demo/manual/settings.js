import { liveExamples } from './examples.js';

const $docsify = {
  name: 'runner-game',
  nameLink: '../',
  // The pages link to each other as files, so that they read well in a repository too.
  relativePath: true,
  loadSidebar: 'sidebar.md',
  alias: { '/.*/sidebar.md': '/sidebar.md' },
  subMaxLevel: 2,
  auto2top: true,
  noEmoji: true,
  search: { paths: 'auto', depth: 3, maxAge: 600_000, namespace: 'runner-game' },
  plugins: [liveExamples],
};

Object.assign(window, { $docsify });
