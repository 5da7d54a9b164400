// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";
import { bienvenida, MUY_LARGO, NO_VALE, VICTORIA } from "./mensajes.js";

export function isValidGuess(guess: string): boolean {
    const codigo = guess.charCodeAt(0);
    return codigo >= 97 && codigo <= 122;
}

export function generateArrayOfGuesses(word: string): number[] {
    return new Array(word.length).fill(0);
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
    let veces = 0;
    for (let i = 0; i < word.length; i++) {
        if (word.charAt(i) == guess) {
            guesses[i] = 1;
            veces++;
        }
    }
    return veces > 0;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
    const letras: string[] = [];
    for (let i = 0; i < word.length; i++) {
        letras[i] = "-";
        if (guesses[i] == 1) letras[i] = word.charAt(i);
        if (word.charAt(i) == guess) letras[i] = guess.toUpperCase();
    }
    return letras.join("");
}

export function isWordGuessed(guesses: number[]): boolean {
    return guesses.indexOf(0) == -1;
}

function pedirLetra(teclado: Scanner, vidas: number): string {
    while (true) {
        console.log("Te quedan " + vidas + " vidas. Tu letra:");
        const letra = teclado.next();
        if (letra.length > 1) console.log(MUY_LARGO);
        else if (!isValidGuess(letra)) console.log(NO_VALE);
        else return letra;
    }
}

export function play(seed: number): void {
    const teclado = new Scanner();
    const palabra = getRandomWord(seed);
    const aciertos = generateArrayOfGuesses(palabra);
    let vidas = 10;
    console.log(bienvenida(palabra.length, vidas));
    do {
        const letra = pedirLetra(teclado, vidas);
        if (!checkAndUpdate(palabra, aciertos, letra)) vidas--;
        console.log(getWordToDisplay(palabra, aciertos, letra));
    } while (vidas > 0 && !isWordGuessed(aciertos));
    console.log(vidas > 0 ? VICTORIA : "No te quedan vidas. La palabra era " + palabra);
}
