import { KINDS, type Kind } from '../../rules/staged/kinds.js';
import type { Figures } from '../figures.js';
import { MARK } from '../../art/look.js';
import type { Palette } from '../../art/palette.js';
import type { Appearance } from '../scene.js';
import type { Picture } from '../blitter.js';
import * as bugs from '../../art/staged/bugs.js';
import * as props from '../../art/staged/props.js';
import type { Drawing } from '../../art/drawing.js';
import { altered, type Painter } from './painter.js';

/** The things of one size, by `kind` or by `kind pose`, which the scene draws itself. */
export function createFigures(painter: Painter, { calm }: Appearance): Figures {
  const draw = (kind: Kind, tone: keyof Palette, ...drawings: Drawing[]): Picture[] =>
    painter.frames([KINDS[kind].w, KINDS[kind].h, tone], drawings);
  const bug = (kind: Kind, ...drawings: Drawing[]): Picture[] => draw(kind, 'hazard', ...drawings);
  const twice = (frames: Picture[]): Picture[] => [...frames, ...frames];
  const trembling = ([first]: Picture[]): Picture[] =>
    calm ? [first!] : twice([first!, altered(first!, (context) => context.translate(MARK, 0))]);
  const gift = (kind: Kind, tone: keyof Palette, drawing: Drawing): Picture[] =>
    calm ? draw(kind, tone, drawing) : draw(kind, tone, drawing, props.TWINKLE);

  const icicle = bug('icicle', bugs.ICICLE);
  const charging = bug('charger', bugs.DUST, bugs.CHARGER);
  return {
    spiky: bug('spiky', bugs.SPIKY),
    hopper: bug('hopper', bugs.HOPPER),
    'hopper crouch': trembling(bug('hopper', bugs.HOPPER_CROUCHING)),
    'hopper leap': bug('hopper', bugs.HOPPER_LEAPING),
    swooper: bug('swooper', bugs.SWOOPER),
    'swooper aim': trembling(bug('swooper', bugs.SWOOPER_AIMING)),
    'swooper swoop': bug('swooper', bugs.SWOOPER_DIVING),
    charger: bug('charger', bugs.CHARGER).slice(0, 1),
    'charger paw': charging,
    'charger charge': twice(charging),
    icicle,
    'icicle shake': trembling(icicle),
    'icicle stuck': bug('icicle', bugs.ICICLE_STUCK),
    snowball: bug('snowball', bugs.SNOWBALL, bugs.SNOWBALL_FACE),
    spring: draw('spring', 'accent', props.SPRING),
    'spring sprung': draw('spring', 'accent', props.SPRUNG),
    ring: draw('ring', 'accent', props.RING),
    shield: gift('shield', 'accent', props.SHIELD),
    magnet: gift('magnet', 'accent', props.MAGNET),
    jet: gift('jet', 'accent', props.JET),
    heart: gift('heart', 'hazard', props.HEART),
    gate: draw('gate', 'accent', props.GATE).slice(0, calm ? 1 : 2),
  };
}
