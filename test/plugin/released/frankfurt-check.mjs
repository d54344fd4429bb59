import { checkPlugin } from 'fairymate';
import frankfurt from './frankfurt.mjs';

console.log(checkPlugin(frankfurt, { seed: 1, games: 200, problems: 60 }));
