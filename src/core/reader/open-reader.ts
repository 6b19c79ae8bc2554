import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { wordToken } from "../plan/syntax.ts";
import { EVERY_DAY } from "../time/day.ts";
import { decode, type Step } from "./decode.ts";
import { type NetworkInput, networkInput } from "./network-input.ts";
import type { Reader } from "./reader.ts";
import { openVocabulary, type VocabularyFile } from "./vocabulary.ts";

export interface ReaderFiles {
  /** The runtime's WebAssembly. Given as bytes, so that the runtime fetches nothing. */
  runtime: Uint8Array;
  encoder: Uint8Array;
  decoder: Uint8Array;
  vocabulary: VocabularyFile;
}

/** The graphs were optimised when they were exported, which spares each start a quarter of a second. */
const AS_EXPORTED = { graphOptimizationLevel: "disabled" } as const;

const row = (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

/** Needs WebAssembly, which a phone has only in its page. */
export async function openReader(files: ReaderFiles): Promise<Reader> {
  Object.assign(env.wasm, { wasmBinary: files.runtime, numThreads: 1 });
  const encoder = await InferenceSession.create(files.encoder, AS_EXPORTED);
  const decoder = await InferenceSession.create(files.decoder, AS_EXPORTED);
  const vocabulary = openVocabulary(files.vocabulary);
  const { words } = vocabulary;

  async function firstStep({ tensors }: NetworkInput): Promise<Step> {
    // The runtime cannot gather from nothing, so a message without words gets a pointer that leads nowhere.
    const feeds = Object.entries(tensors).map(([name, values]) => [name, row(values.length > 0 ? values : [0])]);
    const encoded = await encoder.run(Object.fromEntries(feeds));
    async function stepFrom(past: Tensor, choice: number): Promise<Step> {
      const outputs = await decoder.run({ ...encoded, chosen: row([choice]), past });
      const { probabilities, seen } = outputs as Record<"probabilities" | "seen", Tensor>;
      return { probabilities: probabilities.data as Float32Array, after: (next) => stepFrom(seen, next) };
    }
    return stepFrom(new Tensor("float32", [], [1, 0, encoded.memory?.dims[2] ?? 0]), words.indexOf("<start>"));
  }

  return {
    async read(request) {
      const input = networkInput(request, vocabulary);
      return decode(await firstStep(input), input, words, request.message);
    },
    async judge(message) {
      const request = { message, today: EVERY_DAY.to, weekStart: 1, ownNames: [] };
      const { probabilities } = await firstStep(networkInput(request, vocabulary, [wordToken("<judge>")]));
      return probabilities[words.indexOf("<sound>")] ?? 0;
    },
  };
}
