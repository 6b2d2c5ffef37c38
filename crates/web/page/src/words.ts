import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import english from './locales/en.ftl?raw';

const bundle = new FluentBundle('en', { useIsolating: false });
bundle.addResource(new FluentResource(english));

/** The text of a message in the catalogue. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}`);
  return bundle.formatPattern(pattern, args);
}
