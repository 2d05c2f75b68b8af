/** A stored text as of one write. Memory, the journal and the database may each hold one, and the highest stamp wins. */
export interface Revision {
  readonly name: string;
  /** The time of the write in milliseconds, raised if need be to pass every stamp that its tab had seen. */
  readonly stamp: number;
  /** Undefined if the write was a removal. */
  readonly text: string | undefined;
}
