import type { Values } from '../setup/values.js';
import { CAT } from './cat.js';

/** A whole game for one use, and the few things that its author is asked for. */
interface Purpose {
  title: string;
  values: Values;
  /** What each picture is called in the questions, by its value's name. */
  pictures: Record<string, string>;
  fields: string[];
  /** What a text field is called in the questions, where its usual label would not do. */
  labels?: Record<string, string>;
  /** The text that a chat shows under the title, if that is not the start's. */
  summary?: string;
  /** The default export destination. */
  place: 'chat' | 'paste' | 'link' | 'file' | 'ownHtml';
  page?: 'game' | 'missing';
  /** The background of its button. */
  scenery: string;
}

export const PURPOSES: Record<string, Purpose> = {
  promotion: {
    title: 'A promotion with a prize',
    values: {
      mode: 'quest',
      name: 'The Prize Run',
      duration: '45',
      difficulty: 'easy',
      word: 'PRIZE',
      boss: true,
      share: true,
      'sprite-runner': '🐕 mirror',
      'sprite-packet': '🍩',
      'win-text': 'Your code is RUN10',
    },
    pictures: {
      'sprite-runner': 'Mascot',
      'sprite-packet': 'To collect',
      'sprite-logo': 'Logo',
      'sprite-bug': 'To dodge',
    },
    fields: ['name', 'word', 'win-text', 'win-link', 'win-button', 'difficulty'],
    place: 'paste',
    page: 'game',
    scenery: 'meadow',
  },
  greeting: {
    title: 'A birthday or greeting',
    values: {
      mode: 'quest',
      name: 'Happy birthday!',
      duration: '40',
      difficulty: 'gentle',
      word: 'HOORAY',
      hide: 'best race',
      accent: '#f9a8d4',
      'sprite-packet': '🎁',
      'sprite-boss': '🎂',
      'stage-1-name': 'The garden',
      'stage-1-course': 'meadow',
      'stage-2-name': 'The party',
      'stage-2-course': 'city',
      'stage-2-boss': true,
      'win-text': 'Have a wonderful day!',
      'chat-text': 'A little game, made just for you.',
    },
    pictures: {
      'sprite-face': 'Their photo',
      'sprite-packet': 'They love',
      'sprite-bug': 'They dread',
      'sprite-boss': 'The boss',
    },
    fields: ['word', 'name', 'win-text'],
    labels: { word: 'The child’s name', name: 'Title', 'win-text': 'Your message' },
    place: 'link',
    page: 'game',
    scenery: 'party',
  },
  invitation: {
    title: 'An invitation',
    values: {
      mode: 'quest',
      name: 'You are invited!',
      duration: '30',
      difficulty: 'gentle',
      look: 'classic',
      hide: 'best race score stars',
      strings: '{"won":"See you there!"}',
      accent: '#be3b6b',
      prize: '#f5b942',
      'sprite-packet': '💐',
      'stage-1-name': 'Where we met',
      'stage-1-world': 'street',
      'stage-1-course': 'meadow',
      'stage-2-name': 'The big day',
      'stage-2-world': 'garden',
      'stage-2-course': 'meadow',
      'win-text': 'Come and celebrate with us!',
      'win-button': 'Reply',
    },
    pictures: {
      'sprite-face': 'First photo',
      'sprite-friend': 'Second photo',
      'sprite-packet': 'To collect',
    },
    fields: ['name', 'stage-1-name', 'stage-2-name', 'win-text', 'win-link', 'win-button'],
    labels: {
      name: 'Title',
      'stage-1-name': 'First stage',
      'stage-2-name': 'Second stage',
      'win-text': 'Date and place',
      'win-link': 'Email or link for replies',
      'win-button': 'Reply button',
    },
    summary: 'win-text',
    place: 'chat',
    page: 'game',
    scenery: 'garden',
  },
  missing: {
    title: 'A 404 page',
    values: {
      name: 'Lost in the dunes',
      world: 'desert',
      accent: '#f97316',
      hazard: '#4ade80',
      ...CAT,
    },
    pictures: { 'sprite-runner': 'Mascot', 'sprite-packet': 'To collect', 'sprite-logo': 'Logo' },
    fields: ['name', 'lang', 'world', 'font'],
    place: 'file',
    page: 'missing',
    scenery: 'desert',
  },
  waiting: {
    title: 'A waiting screen',
    values: {
      name: 'While you wait',
      world: 'cave',
      muted: true,
      hide: 'race',
      'start-text': 'This will take a moment.',
    },
    pictures: { 'sprite-runner': 'Mascot', 'sprite-packet': 'To collect' },
    fields: ['name', 'start-text', 'world'],
    place: 'ownHtml',
    scenery: 'cave',
  },
};

export const purposeOf = ({ purpose }: Values): Purpose | undefined =>
  Object.hasOwn(PURPOSES, `${purpose}`) ? PURPOSES[`${purpose}`] : undefined;
