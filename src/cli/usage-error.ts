/** The command line itself is wrong, as opposed to a mod or a file that it names. The exit status is 2. */
export class UsageError extends Error {}
