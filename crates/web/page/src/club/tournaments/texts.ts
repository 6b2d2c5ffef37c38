// A tournament in words and figures.

import type {
  BoardResult,
  Colour,
  MemberId,
  Pair,
  TournamentPlayer,
  TournamentStanding,
  TournamentSummary,
  TournamentView,
} from '../../api/types';
import { clockText } from '../../game/clock';
import { language } from '../../language.svelte';
import { plain } from '../../ui/search';
import { t } from '../../words';

type Progress = Omit<TournamentSummary, 'created_at'>;

const names = new WeakMap<TournamentPlayer[], Map<MemberId, string | null>>();

export function nameOf({ players }: TournamentView, member: MemberId): string {
  const known = names.get(players) ?? new Map(players.map((it) => [it.member, it.name]));
  names.set(players, known);
  return known.get(member) ?? t('tournament-former-member');
}

export function namesOf(view: TournamentView, members: MemberId[]): string {
  const MOST = 4;
  const listed = members.slice(0, MOST).map((member) => nameOf(view, member));
  if (members.length > MOST) listed.push(t('tournament-others', { count: members.length - MOST }));
  return new Intl.ListFormat(language.tag).format(listed);
}

export function byName<T extends { member: MemberId }>(view: TournamentView, rows: T[]): T[] {
  const order = new Intl.Collator(language.tag, { numeric: true });
  return [...rows].sort((a, b) => order.compare(nameOf(view, a.member), nameOf(view, b.member)));
}

export function progressOf({ finished, round, planned_rounds: rounds }: Progress): string {
  if (finished) return t('tournament-finished');
  return t(round === 0 ? 'tournament-not-begun' : 'tournament-round-of', { round, rounds });
}

export function kindOf({ system, boards, clock, player_count: count }: Progress): string {
  const parts = [t(`tournament-system-${system}`), t(`tournament-boards-${boards}`)];
  if (clock)
    parts.push(
      `${clockText(clock.initial * 1000)} + ${t('seconds', { seconds: clock.increment })}`,
    );
  return [...parts, t('tournament-count', { count })].join(' · ');
}

export function pointsOf(result: BoardResult, side: Colour): number {
  return Number(result[side === 'white' ? 0 : 2]);
}

export function isPlayed(result: BoardResult): boolean {
  return ['2-0', '1-1', '0-2'].includes(result);
}

/** What the tournament ranks by. */
export function scoreOf({ keizer, points }: TournamentStanding): string {
  if (!keizer) return String(points);
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false };
  return keizer.score.toLocaleString(language.tag, digits);
}

export function winnersOf(view: TournamentView): string {
  const first = view.standings.filter(({ place }) => place === 1).map(({ member }) => member);
  return t('tournament-winners', { names: namesOf(view, first), count: first.length });
}

/** Whether each typed word is in the name, whatever its accents and capitals. */
export function matches(name: string, typed: string): boolean {
  const whole = plain(name);
  return plain(typed)
    .split(/\s+/)
    .every((word) => whole.includes(word));
}

export function resultInWords(view: TournamentView, pair: Pair, result: BoardResult): string {
  const [white, black] = [pair.white, pair.black ?? ''].map((member) => nameOf(view, member));
  const name = (pointsOf(result, 'white') > 0 ? white : black) ?? '';
  if (result === '1-1') return t('tournament-result-draw');
  if (result === '0-0') return t('tournament-result-neither');
  return t(isPlayed(result) ? 'tournament-result-win' : 'tournament-result-forfeit', { name });
}

/** What the short headings of the standings mean. */
export function keyToScores({ keizer, tie_breaks: tieBreaks }: TournamentView): string {
  const named = tieBreaks.map((id) => `${t(`tie-break-${id}-short`)} = ${t(`tie-break-${id}`)}`);
  const order = named.length > 0 && t('tournament-key-ties', { list: named.join(', ') });
  return [keizer && t('keizer-key'), order].filter(Boolean).join(' ');
}
