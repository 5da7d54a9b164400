// An invented student's work, for trying out gradekit.
export const MUY_LARGO = "Escribe solamente un carácter.";
export const NO_VALE = "Eso no es una letra minúscula.";
export const VICTORIA = "¡Felicidades, has ganado!";

export function bienvenida(letras: number, vidas: number): string {
    return "¡Hola! La palabra tiene " + letras + " letras y tienes " + vidas + " vidas.";
}
