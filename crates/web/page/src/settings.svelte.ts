import { host } from './api/host.svelte';
import type { Rules, TimeControl } from './api/types';
import type { LanguageTag } from './language.svelte';
import { href, route } from './router.svelte';
import { openSettings, writeSettings } from './storage/settings';

export const RULE_SETS: readonly Rules[] = ['house', 'fmjd'];
export const HIGHLIGHTS = ['always', 'count', 'off'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export const SIDES = ['first', 'white', 'black', 'random'] as const;

/** What the form for a new game was last sent with. A clock's `initial` of 0 is no clock. */
export interface GameChoices extends TimeControl {
  rung: number;
  side: (typeof SIDES)[number];
  /** The men that the computer gives, or below 0 the person. */
  odds: number;
}

export interface Settings {
  /** Null until the person chooses: the host's default holds meanwhile. */
  rules: Rules | null;
  /** Whether this browser has opened the page before. */
  visited: boolean;
  /** Null until the person chooses: the browser's list holds meanwhile. */
  language: LanguageTag | null;
  highlights: (typeof HIGHLIGHTS)[number];
  theme: (typeof THEMES)[number];
  numbers: boolean;
  sound: boolean;
  name: string;
  /** Hides what opponents say in chat. */
  muted: boolean;
  /** By the way of playing. */
  choices: Partial<Record<string, GameChoices>>;
  /** A trainer's ten drills: those that were tried are those that are sent. */
  classLink: { seed: number; theme: string } | null;
}

export const DEFAULTS: Settings = {
  rules: null,
  visited: false,
  language: null,
  highlights: 'always',
  theme: 'system',
  numbers: true,
  sound: true,
  name: '',
  muted: false,
  choices: {},
  classLink: null,
};

export const settings: Settings = $state({
  ...DEFAULTS,
  // A tab keeps its language, since what is on its screen has been said in it.
  ...openSettings((changes) => Object.assign(settings, changes, { language: settings.language })),
});

export function change(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  writeSettings(changes);
}

/** The rule set for whatever the person starts: their choice, or else the host's. */
export function chosenRules(): Rules {
  return settings.rules ?? host.rules;
}

function linkedRules(): Rules | null {
  const linked = route.query.get('rules')?.toLowerCase();
  return RULE_SETS.find((rules) => rules === linked) ?? null;
}

/** The rule set of the game, position or exercise that the address opens. It is no choice. */
export function currentRules(): Rules {
  return linkedRules() ?? chosenRules();
}

// A newcomer who was sent a link goes on under its rule set. No later link changes the choice.
if (!settings.visited) change({ visited: true, rules: settings.rules ?? linkedRules() });

/** An address within the site. It carries the chosen rule set, unless `query` names another. */
export function link(path: string, query: Record<string, string | number | null> = {}): string {
  const all: typeof query = { rules: chosenRules(), ...query };
  const pairs = Object.entries(all).filter(([, value]) => value !== null && value !== '');
  // Colons and commas are safe in a query, and keep a FEN readable.
  const encode = (value: unknown): string =>
    encodeURIComponent(String(value)).replaceAll('%3A', ':').replaceAll('%2C', ',');
  return `${href(path)}?${pairs.map(([name, value]) => `${name}=${encode(value)}`).join('&')}`;
}

/** A whole address that someone else can open, as far as this server can be reached at all. */
export function shareable(address: string): string {
  const base = isOnlyLocal(location.hostname) ? host.share_url : null;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- only written out as text
  return new URL(address, base ?? location.href).href;
}

/** A file has no host name. */
export function isOnlyLocal(hostname: string): boolean {
  return /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
