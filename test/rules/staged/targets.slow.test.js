import { testTargets } from './targets.js';

testTargets({ seeds: 1000, searches: 10 });
