/** Makes a queue whose jobs run one after another, so that a quick click waits for the slow one before it. */
export function inOrder(): (job: () => Promise<void> | void) => void {
  let last: Promise<void> = Promise.resolve();
  return (job) => {
    last = last.then(job).catch(reportError);
  };
}
