// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
  return guess>="a" && guess<="z";
}
export function generateArrayOfGuesses(word: string): number[] {
  var a: number[] = [];
  for (var i=0;i<word.length;i++) a[i]=0;
  return a;
}
export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  var ok=false;
  for (var i=0;i<word.length;i++){
    if (word[i]==guess){ guesses[i]=1; ok=true; }
  }
  return ok;
}
export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  var s="";
  for (var i=0;i<word.length;i++){
    if (guesses[i]==1 && word[i]==guess) s+=guess.toUpperCase();
    else if (guesses[i]==1) s+=word[i];
    else s+="-";
  }
  return s;
}
export function isWordGuessed(guesses: number[]): boolean {
  for (var i=0;i<guesses.length;i++) if (guesses[i]!=1) return false;
  return true;
}
export function play(seed: number): void {
  var w=getRandomWord(seed);
  var g=generateArrayOfGuesses(w);
  var scan=new Scanner();
  var lives=10;
  console.log("guess my word. "+w.length+" letters, 10 lives");
  while (lives>0 && !isWordGuessed(g)){
    console.log(lives+" lives, type a letter");
    var x=scan.next();
    if (x.length>1) console.log("too many characters");
    else if (!isValidGuess(x)) console.log("not allowed");
    else if (checkAndUpdate(w,g,x)) console.log(getWordToDisplay(w,g,x));
    else {
      console.log("nope");
      lives--;
    }
  }
  if (lives>0) console.log("you win!!");
  else console.log("no more lives, it was "+w);
}
