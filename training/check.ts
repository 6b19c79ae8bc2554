// Prints each example that cannot be trained on, with the reason. Usage: tsx training/check.ts [--misread] FILE...
// With --misread, also each that the shipped reader misreads: a slip in its label, or a kind that needs more examples.
import { parseArgs } from "node:util";
import { describeError } from "../src/core/errors.ts";
import { printPlan } from "../src/core/plan/plan-text.ts";
import { loadReader } from "../src/node/load-reader.ts";
import { compileExample, PLAIN_VOCABULARY } from "./compile-example.ts";
import { type Example, readExamples } from "./example.ts";

const { values, positionals } = parseArgs({ options: { misread: { type: "boolean" } }, allowPositionals: true });
const reader = values.misread ? await loadReader() : undefined;

async function faultOf(example: Example): Promise<string | undefined> {
  const { request, plan } = compileExample(example, PLAIN_VOCABULARY);
  if (!reader || !plan) return undefined;
  const [best] = await reader.read(request);
  const read = printPlan(best?.plan ?? []);
  return read.toLowerCase() === printPlan(plan).toLowerCase() ? undefined : `read as ${read || "nothing"}`;
}

let [count, faults] = [0, 0];
for (const path of positionals) {
  for (const [index, example] of readExamples(path).entries()) {
    count++;
    const fault = await faultOf(example).catch((error) => describeError(error).slice(0, 160));
    if (!fault) continue;
    faults++;
    console.log(`${path}:${index + 1}: ${example.message} => ${example.plan}\n    ${fault}`);
  }
}
console.log(`${faults} of ${count} examples ${reader ? "are misread or " : ""}cannot be used`);
process.exitCode = faults > 0 ? 1 : 0;
