import { Scanner } from "./scanner.js";
import { TillError } from "./till-error.js";

/** What a customer asks for, such as three apples. */
export interface Order {
  item: string;
  quantity: number;
}

/**
 * Writes a whole number of cents as dollars, with two digits after the point.
 *
 * For 1234 it gives "$12.34". For 5 it gives "$0.05".
 */
export function formatMoney(cents: number): string {
  const dollars = Math.floor(cents / 100);
  const rest = String(cents % 100).padStart(2, "0");
  return `$${dollars}.${rest}`;
}

/**
 * Gives the cents to pay for a total in cents.
 *
 * A total of 5000 or more gets a tenth off, and the discount is rounded down to a whole cent.
 * For 4200 it gives 4200. For 6789 the discount is 678, so it gives 6111.
 */
export function amountToPay(total: number): number {
  if (total < 5000) {
    return total;
  }
  const discount = Math.floor(total / 10);
  return total - discount;
}

/**
 * Turns a line such as "3 apple" into an order: { item: "apple", quantity: 3 }.
 *
 * Throws a TillError unless the line is two words, and the first is a whole number of at least 1.
 */
export function parseOrder(line: string): Order {
  const words = line.split(" ");
  if (words.length !== 2) {
    throw new TillError("Type a quantity and an item, such as: 3 apple");
  }
  const quantity = Number(words[0]);
  if (!Number.isInteger(quantity) || quantity < 1) {
    throw new TillError("The quantity must be a whole number, and at least one.");
  }
  return { item: words[1], quantity };
}

/** One customer's shopping. Add whatever fields you need. */
export class Basket {
  private prices: Map<string, number>;
  private quantities = new Map<string, number>();

  /** Makes an empty basket, for a shop with these prices in cents. */
  constructor(prices: Map<string, number>) {
    this.prices = prices;
  }

  /**
   * Puts an order into the basket, on top of what is there already.
   *
   * If the item has no price, it throws a TillError and leaves the basket as it was.
   */
  add(order: Order): void {
    if (!this.prices.has(order.item)) {
      throw new TillError(`Sorry, we do not sell ${order.item}.`);
    }
    this.quantities.set(order.item, this.quantityOf(order.item) + order.quantity);
  }

  /** Says how many of an item the basket holds: 0 if it was never added. */
  quantityOf(item: string): number {
    return this.quantities.get(item) ?? 0;
  }

  /** What everything in the basket costs, in cents, before any discount. */
  get total(): number {
    let sum = 0;
    for (const [item, price] of this.prices) {
      sum += price * this.quantityOf(item);
    }
    return sum;
  }
}

/**
 * Serves one customer, in a shop with these prices in cents.
 *
 * It reads orders, and shows the total so far after each, or a message if it cannot take the order.
 * When the line is "pay", it shows the amount to pay and stops.
 * It must use formatMoney, amountToPay, parseOrder and Basket.
 */
export function runTill(prices: Map<string, number>): void {
  const scanner = new Scanner();
  const basket = new Basket(prices);
  console.log("Welcome! Type an order on each line, such as 3 apple. Type pay when you are done.");

  let line = scanner.nextLine();
  while (line !== "pay") {
    try {
      basket.add(parseOrder(line));
      console.log(`Total so far: ${formatMoney(basket.total)}`);
    } catch (error) {
      console.log((error as TillError).message);
    }
    line = scanner.nextLine();
  }
  console.log(`Please pay ${formatMoney(amountToPay(basket.total))}. Thank you!`);
}
