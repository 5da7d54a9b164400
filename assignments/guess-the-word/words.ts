// Provided: leave this file as it is.

const WORDS = `
  lantern pineapple harbour blanket meadow compass walnut kumquat giraffe volcano pebble thunder orchard zucchini
  biscuit penguin saddle village whistle glacier feather mushroom island trumpet cabbage dolphin jigsaw umbrella
  rocket sandwich tortoise violin window anchor butterfly candle desert elephant forest garden hammock igloo jungle
  kettle lemon magnet notebook octopus parrot quilt rainbow squirrel ticket unicorn velvet waterfall yogurt zebra
  acorn bicycle castle daffodil engine falcon goblet hedgehog insect jacket kangaroo ladder marble needle onion
  pyramid rabbit satellite teapot vanilla wizard avocado bridge cinnamon dragon eclipse flamingo guitar horizon
  lighthouse mountain oyster pumpkin raspberry spider telescope valley walrus
`
  .trim()
  .split(/\s+/);

/** A lower-case English word. The same integer always gives the same word. */
export function getRandomWord(seed: number): string {
  if (!Number.isInteger(seed)) {
    throw new Error(`getRandomWord needs an integer, and was given ${seed}`);
  }
  return WORDS[Math.abs(seed) % WORDS.length];
}
