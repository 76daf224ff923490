import { testTargets } from './targets.js';

testTargets({ seeds: 40, leeway: 10 });
