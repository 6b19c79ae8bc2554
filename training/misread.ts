// Prints each example that the shipped reader misreads: a slip in its label, or a kind that needs more examples.
// Usage: tsx training/misread.ts FILE...
import { describeError } from "../src/core/errors.ts";
import { printPlan } from "../src/core/plan/plan-text.ts";
import { loadReader } from "../src/node/load-reader.ts";
import { compileExample, PLAIN_VOCABULARY } from "./compile-example.ts";
import { type Example, readExamples } from "./example.ts";

const reader = await loadReader();

async function fault(example: Example): Promise<string | undefined> {
  const { request, plan } = compileExample(example, PLAIN_VOCABULARY);
  if (!plan) return undefined;
  const [best] = await reader.read(request);
  const read = printPlan(best?.plan ?? []);
  return read.toLowerCase() === printPlan(plan).toLowerCase() ? undefined : `read as ${read || "nothing"}`;
}

let [count, faults] = [0, 0];
for (const path of process.argv.slice(2)) {
  for (const [index, example] of readExamples(path).entries()) {
    count++;
    const found = await fault(example).catch((error) => `CANNOT BE USED: ${describeError(error).slice(0, 160)}`);
    if (!found) continue;
    faults++;
    console.log(`${index + 1}: ${example.message} => ${example.plan}\n    ${found}`);
  }
}
console.log(`${faults} of ${count} examples are misread or cannot be used`);
