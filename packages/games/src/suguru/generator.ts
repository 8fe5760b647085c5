// Importing the whole core on demand would download its solver and readers along with these.
export { dailyGrown as daily, generateGrown as generate } from '@puzzles/suguru-core/internal';
