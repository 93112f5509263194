import { messageOf } from '../../shared/errors.ts';

/** Something that a page asks the server for. A value stays until the next is there, and never gives way to an older one. */
export class Loaded<Value> {
  value = $state.raw<Value>();
  problem = $state<string>();
  private asked = 0;
  private answered = 0;
  private readonly fetch: () => Promise<Value>;

  constructor(fetch: () => Promise<Value>) {
    this.fetch = fetch;
  }

  readonly load = async (): Promise<void> => {
    const turn = ++this.asked;
    const [value, problem] = await this.fetch().then(
      (latest) => [latest, undefined] as const,
      (error: unknown) => [this.value, messageOf(error)] as const,
    );
    if (turn > this.answered) [this.value, this.problem, this.answered] = [value, problem, turn];
  };
}

/** Loads at once, and again when any state changes that `fetch` reads before its first `await`. */
export function loaded<Value>(fetch: () => Promise<Value>): Loaded<Value> {
  const result = new Loaded(fetch);
  $effect(() => void result.load());
  return result;
}
