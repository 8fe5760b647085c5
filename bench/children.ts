import { fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';

/** A script in a process of its own, which answers each question with one message. */
export interface Child<Question, Answer> {
  ask(question: Question): Promise<Answer>;
  close(): void;
}

/**
 * Starts a script that answers messages. One in TypeScript inherits tsx, and with it the paths to the built packages.
 */
export function startChild<Question extends Serializable, Answer>(script: URL): Child<Question, Answer> {
  const child = fork(script, script.pathname.endsWith('.ts') ? {} : { execArgv: [] });
  const died = once(child, 'exit').then(
    ([code, signal]) => new Error(`${script} ended early (${signal ?? code}).`),
  );
  return {
    async ask(question) {
      child.send(question);
      const outcome = await Promise.race([once(child, 'message'), died]);
      if (outcome instanceof Error) throw outcome;
      return outcome[0] as Answer;
    },
    close: () => child.disconnect(),
  };
}

/** The child's side of `startChild`. */
export function answerQuestions(answer: (question: never) => Serializable | Promise<Serializable>): void {
  process.on('message', async (question) => process.send?.(await answer(question as never)));
}
