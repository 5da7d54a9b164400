import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Shopping till",
  provided: ["scanner.ts", "till-error.ts", "main.ts"],
  program: "main.ts",
  hiddenChecksTry: "other amounts and shops, the edge of the discount, free items, and more lines that are not orders",
  parts: [
    {
      id: "formatMoney",
      points: 15,
      hint: "How many whole dollars are in the amount, and how many cents are left over?",
      mistakes: [
        {
          id: "lost-zero",
          title: "formatMoney loses a zero after the point",
          hint: "A number does not keep zeros that it has no need of. How will you always get two digits after the point?",
          when: ({ expected, actual }) =>
            actual.length < expected.length && withoutZeros(actual) === withoutZeros(expected),
        },
      ],
    },
    {
      id: "amountToPay",
      points: 15,
      hint: "Does this total get a discount? If so, how many whole cents is it?",
      mistakes: [
        {
          id: "part-of-a-cent",
          title: "amountToPay gives a fraction of a cent",
          hint: "Nobody can pay part of a cent. What should happen to the discount before you take it off?",
          when: ({ actual }) => Number.isFinite(actual) && !Number.isInteger(actual),
        },
        {
          id: "rounds-the-wrong-way",
          title: "amountToPay rounds the wrong way",
          hint: "You are one cent out. Which is rounded down, the discount or the amount to pay?",
          when: ({ expected, actual }) => actual === expected - 1,
        },
      ],
    },
    {
      id: "parseOrder",
      points: 20,
      hint: "What are the words of this line, and what must be true of them?",
      rules: [
        {
          id: "order",
          share: 2,
          title: "Turns a good line into an order",
          hint: "Which word is the quantity, and which is the item?",
        },
        {
          id: "bad line",
          share: 2,
          title: "Throws for a line that is not an order",
          hint: "What is wrong with this line, and which of your conditions should notice that?",
        },
        {
          id: "error",
          share: 1,
          title: "What it throws is a TillError",
          hint: "What comes after throw? Can anything crash before you get there?",
        },
      ],
      mistakes: [
        {
          id: "error-returned",
          title: "parseOrder returns its error",
          hint: "You made an error and returned it. Which word throws it?",
          when: ({ returned }) => returned instanceof Error,
        },
        {
          id: "quantity-as-text",
          title: "parseOrder leaves the quantity as a string",
          hint: 'The words of a line are strings. Is "3" the same as 3?',
          when: ({ returned }) => typeof returned.quantity === "string",
        },
      ],
    },
    {
      id: "Basket",
      points: 20,
      hint: "What must a basket remember from one call to the next?",
      rules: [
        {
          id: "quantities",
          share: 2,
          title: "Knows how many of each item it holds",
          hint: "What does this basket hold before each call, and what should it hold afterwards?",
        },
        {
          id: "total",
          share: 2,
          title: "Knows what it all costs",
          hint: "What does each item cost, how many of it are there, and do they all count?",
        },
        {
          id: "prices",
          share: 1,
          title: "Takes every item that has a price, and no other",
          hint: "How do you ask a Map whether it has a key, even one whose value is 0? Do you ask before you change anything?",
        },
      ],
      mistakes: [
        {
          id: "plain-error",
          title: "Basket throws something other than a TillError",
          hint: "What comes after throw? Can anything crash before you get there?",
          when: ({ thrown }) => thrown !== undefined && thrown.name !== "TillError",
        },
        {
          id: "prices-changed",
          title: "Basket changes the shop's prices",
          hint: "The Map of prices belongs to the shop. Where could a basket keep what is its own?",
          when: ({ actual }) => actual instanceof Map,
        },
        {
          id: "total-as-method",
          title: "Basket has total as a method",
          hint: "basket.total is read without brackets. Which word turns a method into a getter?",
          when: ({ actual }) => typeof actual === "function",
        },
        {
          id: "missing-key",
          title: "Basket forgets that a Map can give undefined",
          hint: "What does a Map's get give for a key that it does not have? What happens if you add to that?",
          when: ({ member, actual }) => Number.isNaN(actual) || (member === "quantityOf" && actual === undefined),
        },
      ],
    },
    {
      id: "runTill",
      points: 20,
      approach: { cost: 0.25, onlyScanner: true },
      hint: "Which steps happen once, and which for every line?",
      rules: [
        {
          id: "welcome",
          share: 1,
          title: "Greets the customer",
          hint: "What does the customer see before typing anything?",
        },
        {
          id: "total",
          share: 3,
          title: "Shows the total so far after each order",
          hint: "Is the order in the basket yet when you show the total? Is it the same basket as before?",
        },
        {
          id: "refusal",
          share: 3,
          title: "Answers a line that it cannot take with a message, and goes on",
          hint: "Which calls can throw a TillError, and where does your program go when one does?",
        },
        {
          id: "pay",
          share: 3,
          title: "Shows the amount to pay, and stops",
          hint: "What is left to do once the line is pay?",
        },
      ],
    },
  ],
  requiredHelpers: {
    entry: "runTill",
    points: 10,
    helpers: {
      formatMoney: "Where does runTill turn cents into something that a customer can read?",
      amountToPay: "Where does runTill work out the discount?",
      parseOrder: "Where does runTill take a line apart?",
      Basket: "Where does runTill keep the shopping, and where does its total come from?",
    },
  },
});

function withoutZeros(text: string): string {
  return text.replace(/[0.]/g, "");
}
