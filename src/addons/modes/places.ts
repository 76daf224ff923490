import type { World } from '../../art/world.js';
import cave from '../worlds/cave.js';
import desert from '../worlds/desert.js';
import meadow from '../worlds/meadow.js';
import snow from '../worlds/snow.js';
import { city, lair } from './city.js';

/** CSS colours, from the lit top down. */
export type Material = readonly [top: string, body: string, shade: string];

/** A stage's world, and what its ground is made of. */
export interface Place {
  readonly world: World;
  /** For platforms, roofs and the feet of springs. */
  readonly solid: Material;
  /** What lies in its pits. */
  readonly liquid: Material;
}

const STEEL: Material = ['#c9d4ff', '#6672b8', '#353a78'];
const PLASMA: Material = ['#ffd0f4', '#f0489c', '#8c1f74'];

/** By stage. */
export const PLACES: readonly Place[] = [
  {
    world: meadow,
    solid: ['#a9e46c', '#b07a48', '#6b4730'],
    liquid: ['#d8f4ff', '#3c94e8', '#2458b0'],
  },
  {
    world: desert,
    solid: ['#ffe6ae', '#d08850', '#8c4c36'],
    liquid: ['#ffe27a', '#f0642c', '#a02c28'],
  },
  {
    world: cave,
    solid: ['#a8b4f8', '#5454a8', '#302e70'],
    liquid: ['#e8ffa0', '#68d048', '#248048'],
  },
  {
    world: snow,
    solid: ['#ffffff', '#84c4f0', '#4880c8'],
    liquid: ['#d0fcff', '#20a8cc', '#106090'],
  },
  { world: city, solid: STEEL, liquid: PLASMA },
  { world: lair, solid: STEEL, liquid: PLASMA },
];
