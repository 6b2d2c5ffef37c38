import type { FluentVariable } from '@fluent/bundle';
import { language } from './language.svelte';

/** The text of a message in the catalogue. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = language.bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}`);
  return language.bundle.formatPattern(pattern, args);
}
