import { testTargets } from './targets.js';

testTargets({ seeds: 1000, leeway: 0 });
