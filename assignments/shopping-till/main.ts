// Provided: leave this file as it is. It stocks the shop and starts your till.
import { runTill } from "./shopping-till.js";

const prices = new Map([
  ["apple", 45],
  ["bread", 280],
  ["cheese", 1249],
  ["coffee", 1875],
  ["milk", 105],
  ["bag", 0],
]);

console.log("On the shelves, in cents:");
for (const [item, price] of prices) {
  console.log(`  ${item.padEnd(8)}${String(price).padStart(4)}`);
}
runTill(prices);
