// An invented student's work, for trying out gradekit.
import { Scanner } from './scanner.js'
import { getRandomWord } from './words.js'

export const isValidGuess = (guess: string): boolean => /^[a-z]$/.test(guess)

export const generateArrayOfGuesses = (word: string): number[] => [...word].map(() => 0)

export const checkAndUpdate = (word: string, guesses: number[], guess: string): boolean => {
  word.split('').forEach((c, i) => {
    if (c === guess) guesses[i] = 1
  })
  return word.includes(guess)
}

export const getWordToDisplay = (word: string, guesses: number[], guess: string): string =>
  [...word].map((c, i) => (c === guess ? c.toUpperCase() : guesses[i] ? c : '-')).join('')

export const isWordGuessed = (guesses: number[]): boolean => guesses.every(g => g === 1)

export const play = (seed: number): void => {
  const sc = new Scanner()
  const secret = getRandomWord(seed)
  const found = generateArrayOfGuesses(secret)
  console.log(`*** WORD HUNT *** ${secret.length} letters, 10 lives`)

  for (let hp = 10; hp > 0; ) {
    process.stdout.write(`[${hp} lives] > `)
    const g = sc.nextLine()
    if (g.length > 1) { console.log('too long!'); continue }
    if (!isValidGuess(g)) { console.log('lowercase letters only!'); continue }
    if (!checkAndUpdate(secret, found, g)) hp -= 1
    console.log(getWordToDisplay(secret, found, g))
    if (isWordGuessed(found)) return console.log('gg, you win')
  }
  console.log(`out of lives :( it was ${secret}`)
}
