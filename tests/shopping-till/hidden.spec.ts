import { seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/shopping-till/shopping-till.js";
import { visitShop } from "./visit.js";

const SHELVES = { melon: 317, saffron: 2689, leek: 83, leaflet: 0 };

function shop() {
  return new Map(Object.entries(SHELVES));
}

function visit(...input: string[]) {
  return visitShop(shop(), input);
}

describe("formatMoney", () => {
  test("should write nothing as an amount too", () => {
    expect(student.formatMoney(0)).toBe("$0.00");
  });

  test("should work for generated amounts", () => {
    const random = seededRandom(1);
    for (const cents of ["01", "09", "10", "29", "50", "57", "99"]) {
      const dollars = random.integer(1, 9999);
      expect(student.formatMoney(Number(`${dollars}${cents}`))).toBe(`$${dollars}.${cents}`);
    }
  });
});

describe("amountToPay", () => {
  test("should start the discount at exactly the right total", () => {
    expect(student.amountToPay(4999)).toBe(4999);
    expect(student.amountToPay(5000)).toBe(4500);
  });

  test("should work for generated totals", () => {
    const random = seededRandom(2);
    for (let lastDigit = 0; lastDigit <= 9; lastDigit++) {
      const tens = random.integer(500, 9999);
      expect(student.amountToPay(tens * 10 + lastDigit)).toBe(tens * 9 + lastDigit);
    }
  });
});

describe("parseOrder", () => {
  describe("order", () => {
    test("should take any word, and any quantity from 1 up", () => {
      const random = seededRandom(3);
      for (const quantity of [1, 9, 10, 48, 1205]) {
        const item = random.text("abcdefghijklmnopqrstuvwxyz", random.integer(3, 9));
        expect(student.parseOrder(`${quantity} ${item}`)).toEqual({ item, quantity });
      }
    });
  });

  describe("bad line", () => {
    test("should throw for too few or too many words", () => {
      for (const line of ["7", "7 ripe melons"]) expect(() => student.parseOrder(line)).toThrow();
    });

    test("should throw for a quantity below 1", () => {
      for (const line of ["0 melon", "-4 melon"]) expect(() => student.parseOrder(line)).toThrow();
    });

    test("should throw for a quantity that is not a whole number", () => {
      for (const line of ["1.5 melon", "4kg melon"]) expect(() => student.parseOrder(line)).toThrow();
    });
  });
});

describe("Basket", () => {
  describe("quantities", () => {
    test("should start empty, whatever another basket holds", () => {
      new student.Basket(shop()).add({ item: "melon", quantity: 2 });
      const second = new student.Basket(shop());
      second.add({ item: "leek", quantity: 8 });
      expect(second.quantityOf("melon")).toBe(0);
      expect(second.quantityOf("leek")).toBe(8);
    });
  });

  describe("total", () => {
    test("should keep its total right from the start, as orders come in", () => {
      const random = seededRandom(4);
      const basket = new student.Basket(shop());
      let cost = 0;
      expect(basket.total, "its total").toBe(cost);
      for (const item of ["leek", "saffron", "melon", "leek", "melon"] as const) {
        const quantity = random.integer(1, 12);
        basket.add({ item, quantity });
        cost += quantity * SHELVES[item];
        expect(basket.total, "its total").toBe(cost);
      }
    });
  });

  describe("prices", () => {
    test("should take an item that is free", () => {
      const basket = new student.Basket(shop());
      expect(() => basket.add({ item: "leaflet", quantity: 6 })).not.toThrow();
      expect(basket.quantityOf("leaflet")).toBe(6);
    });

    test("should stay as it was when an item has no price", () => {
      const basket = new student.Basket(shop());
      basket.add({ item: "leek", quantity: 1 });
      try {
        basket.add({ item: "anvil", quantity: 5 });
      } catch {
        // What it throws has a test of its own.
      }
      expect(basket.quantityOf("anvil")).toBe(0);
      expect(basket.total, "its total").toBe(83);
    });

    test("should leave the prices alone", () => {
      const prices = shop();
      new student.Basket(prices).add({ item: "melon", quantity: 3 });
      expect(prices, "the prices").toEqual(shop());
    });
  });
});

describe("runTill", () => {
  describe("total", () => {
    test("should show the total after every order, before any discount", async () => {
      const talk = await visit("4 melon", "2 saffron", "1 melon", "pay");
      for (const [index, amount] of [12.68, 66.46, 69.63].entries()) {
        const turn = talk.turn(index + 1);
        turn.must(turn.showsNumber(amount), `the total so far, $${amount}`);
      }
    });

    test("should show the total all through a long, generated visit", async () => {
      const random = seededRandom(5);
      const orders = Array.from({ length: 24 }, () => ({
        item: random.pick(["melon", "saffron", "leek", "leaflet"] as const),
        quantity: random.integer(1, random.pick([2, 12, 150])),
      }));
      const talk = await visit(...orders.map(({ item, quantity }) => `${quantity} ${item}`), "pay");
      let cents = 0;
      for (const [at, { item, quantity }] of orders.entries()) {
        cents += quantity * SHELVES[item];
        const turn = talk.turn(at + 1);
        turn.must(turn.showsNumber(cents / 100), `the total so far, $${(cents / 100).toFixed(2)}`);
      }
    });
  });

  describe("refusal", () => {
    test("should show a message for a line that is not an order", async () => {
      for (const line of ["melon", "many melon"]) {
        const talk = await visit("4 melon", line, "pay");
        talk.turn(2).must(talk.turn(2).saysMoreThan([talk.turn(1)]), "a message that a good order does not get");
      }
    });

    test("should keep the basket as it was after lines that it cannot take", async () => {
      const turn = (await visit("4 melon", "5 anvil", "-2 melon", "3 leek", "pay")).turn(4);
      turn.must(turn.showsNumber(15.17), "the total so far, $15.17");
    });

    test("should answer every line that it cannot take, however many there are", async () => {
      const lines = ["7", "0 leek", "1.5 leek", "2 ripe melons", "leek 2", "3 anvil", "3 anvil", "?", "quit", "done"];
      const talk = await visit("4 melon", ...lines, "pay");
      for (const at of lines.keys()) {
        const turn = talk.turn(at + 2);
        turn.must(turn.saysMoreThan([talk.turn(1)]), "a message that a good order does not get");
      }
      talk.turn(lines.length + 2);
    });
  });

  describe("pay", () => {
    test("should show the amount to pay when there is no discount", async () => {
      const turn = (await visit("7 leek", "pay")).turn(2);
      turn.must(turn.showsNumber(5.81), "the amount to pay, $5.81");
    });

    test("should show the amount to pay on either side of the discount", async () => {
      for (const [quantity, amount] of [
        [99, 49.5],
        [100, 45],
        [2469, 1111.05],
      ]) {
        const turn = (await visitShop(new Map([["plum", 50]]), [`${quantity} plum`, "pay"])).turn(2);
        turn.must(turn.showsNumber(amount), `the amount to pay, $${amount.toFixed(2)}`);
      }
    });

    test("should stop only at a line that is exactly pay", async () => {
      // A till that stops at any line that it cannot take has paid for that under "refusal".
      const goesOn = (await visit("melon", "pay")).linesRead === 2;
      const lines = ["2 papaya", ...(goesOn ? ["payment", "pay later", "p"] : []), "pay"];
      (await visitShop(new Map([["papaya", 210]]), lines)).turn(lines.length);
    });

    test("should let a customer pay who has bought nothing", async () => {
      const talk = await visit("pay");
      talk.mustEndAfter(1);
      talk.turn(1).must(talk.turn(1).showsNumber(0), "the amount to pay, $0.00");
    });
  });
});
