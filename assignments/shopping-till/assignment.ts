import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Shopping till",
  provided: ["scanner.ts", "main.ts"],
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
            typeof actual === "string" &&
            actual.length < String(expected).length &&
            withoutZeros(actual) === withoutZeros(String(expected)),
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
          when: ({ expected, actual }) => actual === Number(expected) - 1,
        },
      ],
    },
    {
      id: "parseOrder",
      points: 20,
      hint: "What are the words of this line, and what must be true of them?",
      mistakes: [
        {
          id: "quantity-as-text",
          title: "parseOrder leaves the quantity as a string",
          hint: 'The words of a line are strings. Is "3" the same as 3?',
          when: ({ returned }) => typeof (returned as { quantity?: unknown } | undefined)?.quantity === "string",
        },
      ],
    },
    {
      id: "Basket",
      points: 20,
      hint: "What must a basket remember from one call to the next?",
    },
    {
      id: "runTill",
      points: 20,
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
