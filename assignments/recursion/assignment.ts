import { type Approach, defineAssignment } from "gradekit";

const recursively: Approach = {
  cost: 0.75,
  mustRecurse: true,
  noLoops: true,
  noBuiltIns: ["sort", "toSorted", "reverse", "toReversed", "reduce", "reduceRight", "forEach"],
};

export default defineAssignment({
  title: "Recursion",
  hiddenChecksTry: "zeros, very long numbers and texts, and lists with negative, equal and already sorted numbers",
  parts: [
    {
      id: "sumDigits",
      points: 30,
      approach: recursively,
      hint: "How do you get the last digit of a number, and how the number without it? When is there nothing left to do?",
    },
    {
      id: "reverse",
      points: 30,
      approach: recursively,
      hint: "If you had all but the first character backwards already, where would the first one go? Which text needs no work?",
    },
    {
      id: "sortNumbers",
      points: 40,
      approach: recursively,
      hint: "Is each list that you hand on shorter than the one you got? Does every number end up in just one of them?",
      mistakes: [
        {
          id: "equal-numbers-lost",
          title: "sortNumbers loses numbers that come more than once",
          hint: "Some numbers are there more than once. Where does a number go that is neither smaller nor larger?",
          when: ({ args, returned }) =>
            returned.length < args[0].length && new Set(returned).size === new Set(args[0]).size,
        },
      ],
    },
  ],
});
