import { testTargets } from './targets.js';

testTargets({ seeds: 40, searches: 1 });
