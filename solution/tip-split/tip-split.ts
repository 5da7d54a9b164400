import { Scanner } from "./scanner.js";

const keyboard = new Scanner();

console.log("How much is the bill?");
const bill = Number(keyboard.nextLine());
console.log("What tip do you want to give, in per cent?");
const percent = Number(keyboard.nextLine());
console.log("How many people are paying?");
const people = Number(keyboard.nextLine());

if (people < 1) {
  console.log("Somebody has to pay.");
} else {
  const tip = (bill * percent) / 100;
  const total = bill + tip;
  console.log(`Tip: ${tip.toFixed(2)}`);
  console.log(`Total: ${total.toFixed(2)}`);
  console.log(`Each person pays: ${(total / people).toFixed(2)}`);
}
