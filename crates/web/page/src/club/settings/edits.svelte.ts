/** A form over a stored record. Only what was edited is sent, so two organisers undo nothing. */
export class Edits<T extends object> {
  /** Whether all that was edited has been saved. */
  isSaved = $state(false);
  #changes = $state.raw<Partial<T>>({});
  #stored: T;

  constructor(stored: () => T) {
    this.#stored = $derived(stored());
  }

  get<Field extends keyof T>(field: Field): T[Field] {
    return { ...this.#stored, ...this.#changes }[field];
  }

  set<Field extends keyof T>(field: Field, value: T[Field]): void {
    this.#changes = { ...this.#changes, [field]: value };
    this.isSaved = false;
  }

  /** `send` gives the record as it then is. */
  async save(send: (changes: Partial<T>) => Promise<T>): Promise<void> {
    const sent = this.#changes;
    this.#stored = await send(sent);
    this.isSaved = this.#changes === sent;
    if (this.isSaved) this.#changes = {};
  }
}
