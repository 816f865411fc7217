/** Runs each task once those before it have ended, whether or not they failed. */
export type Queue = (task: () => Promise<void>) => Promise<void>;

export function createQueue(): Queue {
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
