import { seededRandom } from "../../api/random.js";
import { type Examples, OUTSIDE_THE_TASK } from "./examples.js";
import { valuesNear } from "./nearby.js";
import { Earlier, isNeeded, type Scenario, type Step } from "./scenario.js";
import { textOf } from "./writing.js";

export interface Candidate {
  scenario: Scenario;
  /** How far it is from what the specs do. */
  distance: number;
}

/** Such an input makes a fair test only if the solution refuses it. */
export function isOutsideTheTask({ distance }: Candidate): boolean {
  return distance >= OUTSIDE_THE_TASK;
}

const MOST_SEEDS = 12;
const MOST_WITH_ONE_CHANGE = 300;
const MOST_OUTSIDE_THE_TASK = 40;
/** So many of the candidates are changed again, each in so many of the nearest ways and in as many others. */
const CHANGED_AGAIN = 30;
const WAYS_TO_CHANGE_AGAIN = 6;
const MOST_METHODS = 10;

function nextId(scenario: Scenario): number {
  return Math.max(...scenario.map(({ id }) => id)) + 1;
}

/** Makes scenarios that are like those of the specs. */
class Variations {
  /** What the specs do with an object, as far as that needs no second one. */
  private readonly methods: Step[];

  constructor(
    seeds: readonly Scenario[],
    private readonly examples: Examples,
    private readonly specCode: string,
  ) {
    const usable = seeds.flat().filter(({ target, args }) => target && !args.some((one) => one instanceof Earlier));
    this.methods = [...new Map(usable.map((step) => [step.callee, step])).values()];
  }

  /** With one value changed, or one step more or less. */
  of(scenario: Scenario): Candidate[] {
    const withOtherValues = scenario.flatMap((step, position) =>
      step.args.map((value, at) => {
        const place = `${step.callee}/${at}`;
        const beside = scenario.flatMap(({ args }) => args);
        const others = [...new Set(valuesNear(value, place, beside, this.examples))].filter((other) => other !== value);
        return others.map((other) => ({
          scenario: scenario.with(position, { ...step, args: step.args.with(at, other) }),
          distance: 1 + this.examples.oddness(other, place),
        }));
      }),
    );
    const withOtherSteps = [
      ...scenario.flatMap((step, at) =>
        scenario.length > 1 && !isNeeded(step, scenario) ? [scenario.toSpliced(at, 1)] : [],
      ),
      ...this.stepsAfter(scenario).map((step) => [...scenario, step]),
    ];
    return [...withOtherSteps.map((other) => ({ scenario: other, distance: 1 })), ...inTurns(withOtherValues)];
  }

  /** What a step has done to an object shows only when the object is asked. */
  withQuestions(scenario: Scenario): Scenario {
    const questions = this.stepsAfter(scenario).filter(({ args, answer }) => args.length === 0 && answer !== undefined);
    return [...scenario, ...questions];
  }

  /** The methods that the specs call on objects like the newest one, and the fields of it that they look at. */
  private stepsAfter(scenario: Scenario): Step[] {
    const maker = scenario.findLast(({ makes }) => makes);
    if (!maker) return [];
    const fields = Object.entries(Object(maker.answer))
      .filter(([key, value]) => typeof value !== "function" && this.specCode.includes(`.${key})`))
      .map(([member, answer]) => ({
        operation: "get" as const,
        member,
        args: [],
        answer,
        callee: `${maker.makes}.${member}`,
      }));
    const own = this.methods.filter(({ callee, member = "" }) => callee === `${maker.makes}.${member}`);
    return [...fields, ...own]
      .slice(0, MOST_METHODS)
      .map((step, at) => ({ ...step, id: nextId(scenario) + at, target: new Earlier(maker.id) }));
  }
}

/** The first of each list, then the second of each, so that no list is lost if the whole is cut short. */
function inTurns<Item>(lists: readonly Item[][]): Item[] {
  return lists
    .flatMap((list) => [...list.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

function withoutRepeats(candidates: readonly Candidate[]): Candidate[] {
  const texts = new Set<string>();
  return candidates
    .toSorted((a, b) => a.distance - b.distance)
    .filter(({ scenario }) => texts.size < texts.add(textOf(scenario)).size);
}

/** Scenarios to try, those most like the specs' own first. They are the same on every run. */
export function candidatesFrom(all: readonly Scenario[], examples: Examples, specCode: string): Candidate[] {
  const variations = new Variations(all, examples, specCode);
  const shortestFirst = withoutRepeats(all.map((scenario) => ({ scenario, distance: textOf(scenario).length })));
  const stride = Math.ceil(shortestFirst.length / MOST_SEEDS);
  const seeds = shortestFirst.filter((_, at) => at % stride === 0).map(({ scenario }) => ({ scenario, distance: 0 }));
  const random = seededRandom(1);
  const close = withoutRepeats(inTurns(seeds.map(({ scenario }) => variations.of(scenario))));
  const inside = (some: Candidate[]): Candidate[] => some.filter((one) => !isOutsideTheTask(one));
  const found = [...seeds, ...inside(close).slice(0, MOST_WITH_ONE_CHANGE)];
  for (let round = 0; round < CHANGED_AGAIN && found.length > 0; round++) {
    // The nearest are changed in turn, and then any.
    const { scenario, distance } = (round < CHANGED_AGAIN / 2 && found[seeds.length + round]) || random.pick(found);
    const further = inside(variations.of(scenario)).sort((a, b) => a.distance - b.distance);
    const nearest = further.slice(0, WAYS_TO_CHANGE_AGAIN);
    for (const next of [...nearest, ...nearest.map(() => random.pick(further))])
      found.push({ scenario: next.scenario, distance: distance + next.distance });
  }
  return withoutRepeats([...inside(found), ...close.filter(isOutsideTheTask).slice(0, MOST_OUTSIDE_THE_TASK)]).map(
    ({ scenario, distance }) => ({ scenario: variations.withQuestions(scenario), distance }),
  );
}
