import { describe, expect, test } from "vitest";
import { TillError } from "../../assignments/shopping-till/till-error.js";
import * as student from "../../solution/shopping-till/shopping-till.js";
import { extraLines, visitAfter, visitShop } from "./visit.js";

function prices() {
  return new Map([
    ["apple", 45],
    ["bread", 280],
    ["coffee", 1875],
  ]);
}

function isRefused(line: string) {
  try {
    student.parseOrder(line);
    return false;
  } catch {
    return true;
  }
}

function serve(...input: string[]) {
  return visitShop(prices(), input);
}

describe("formatMoney", () => {
  test("should write cents as dollars", () => {
    expect(student.formatMoney(1234)).toBe("$12.34");
  });

  test("should write less than ten cents with two digits", () => {
    expect(student.formatMoney(5)).toBe("$0.05");
  });

  test("should write whole dollars with two zeros and no comma", () => {
    expect(student.formatMoney(250000)).toBe("$2500.00");
  });
});

describe("amountToPay", () => {
  test("should leave a small total as it is", () => {
    expect(student.amountToPay(4200)).toBe(4200);
  });

  test("should take a tenth off a large total", () => {
    expect(student.amountToPay(6000)).toBe(5400);
  });

  test("should round the discount down to a whole cent", () => {
    expect(student.amountToPay(6789)).toBe(6111);
  });
});

describe("parseOrder", () => {
  describe("order", () => {
    test("should give the item and the quantity", () => {
      expect(student.parseOrder("3 apple")).toEqual({ item: "apple", quantity: 3 });
    });
  });

  describe("bad line", () => {
    test("should throw for a line of one word", () => {
      expect(() => student.parseOrder("apple")).toThrow();
    });

    test("should throw when the quantity is not a number", () => {
      expect(() => student.parseOrder("some apple")).toThrow();
    });
  });

  describe("error", () => {
    test("should throw a TillError, and no other kind", () => {
      // Letting a bad line through costs marks under "bad line", and must not cost them again here.
      const refused = ["apple", "some apple", "3 red apples", "0 apple", "2.5 apple"].filter(isRefused);
      for (const line of refused.length > 0 ? refused : ["apple"]) {
        expect(() => student.parseOrder(line)).toThrow(TillError);
      }
    });
  });
});

describe("Basket", () => {
  describe("quantities", () => {
    test("should hold none of an item that was never added", () => {
      const basket = new student.Basket(prices());
      basket.add({ item: "apple", quantity: 3 });
      expect(basket.quantityOf("bread")).toBe(0);
    });

    test("should add an order on top of what is there", () => {
      const basket = new student.Basket(prices());
      basket.add({ item: "apple", quantity: 3 });
      basket.add({ item: "apple", quantity: 1 });
      expect(basket.quantityOf("apple")).toBe(4);
    });
  });

  describe("total", () => {
    test("should total everything that it holds", () => {
      const basket = new student.Basket(prices());
      basket.add({ item: "apple", quantity: 3 });
      basket.add({ item: "bread", quantity: 2 });
      expect(basket.total, "its total").toBe(695);
    });
  });

  describe("prices", () => {
    test("should throw a TillError for an item that has no price", () => {
      const basket = new student.Basket(prices());
      expect(() => basket.add({ item: "dragon", quantity: 2 })).toThrow(TillError);
    });
  });
});

describe("runTill", () => {
  describe("welcome", () => {
    test("should greet the customer before reading anything", async () => {
      const opening = (await visitAfter([], prices(), ["pay"])).turn(0);
      opening.must(opening.saysMoreThan([]), "a greeting");
    });

    test("should read nothing before the first order", async () => {
      if ((await extraLines()).length > 0)
        (await visitAfter([], prices(), [])).refuseRead("the first read to be the first order");
      (await serve("pay")).turn(1);
    });
  });

  describe("total", () => {
    test("should show the total so far after an order", async () => {
      const turn = (await serve("3 apple", "2 bread", "pay")).turn(2);
      turn.must(turn.showsNumber(6.95), "the total so far, $6.95");
    });
  });

  describe("refusal", () => {
    test("should show a message for an item that the shop does not sell", async () => {
      const talk = await serve("3 apple", "2 dragon", "pay");
      const turn = talk.turn(2);
      turn.must(turn.saysMoreThan([talk.turn(1)]), "a message that a good order does not get");
    });

    test("should go on after a line that is not an order", async () => {
      const talk = await serve("apple", "3 apple", "pay");
      talk.lastTurn.must(talk.linesRead >= 2, "it to go on, and read another line");
    });
  });

  describe("pay", () => {
    test("should show the amount to pay, with the discount taken off", async () => {
      const turn = (await serve("3 apple", "3 coffee", "pay")).turn(3);
      turn.must(turn.showsNumber(51.84), "the amount to pay, $51.84");
    });

    test("should stop at pay", async () => {
      (await serve("3 apple", "pay")).mustEndAfter(2);
    });
  });
});
