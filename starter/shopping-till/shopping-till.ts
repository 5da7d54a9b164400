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
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Gives the cents to pay for a total in cents.
 *
 * A total of 5000 or more gets a tenth off, and the discount is rounded down to a whole cent.
 * For 4200 it gives 4200. For 6789 the discount is 678, so it gives 6111.
 */
export function amountToPay(total: number): number {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Turns a line such as "3 apple" into an order: { item: "apple", quantity: 3 }.
 *
 * Throws a TillError unless the line is two words, and the first is a whole number of at least 1.
 */
export function parseOrder(line: string): Order {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/** One customer's shopping. Add whatever fields you need. */
export class Basket {
  /** Makes an empty basket, for a shop with these prices in cents. */
  constructor(prices: Map<string, number>) {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /**
   * Puts an order into the basket, on top of what is there already.
   *
   * If the item has no price, it throws a TillError and leaves the basket as it was.
   */
  add(order: Order): void {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /** Says how many of an item the basket holds: 0 if it was never added. */
  quantityOf(item: string): number {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /** What everything in the basket costs, in cents, before any discount. */
  get total(): number {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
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
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}
