// What the form for a new tournament begins with. It sends these too, so what it shows is what holds.

import type { KeizerChoices, KeizerShare, TieBreak, TournamentSystem } from '../../api/types';

export interface KeizerForm extends KeizerChoices {
  adds_own_value: boolean;
  bye: KeizerShare;
  excused: KeizerShare;
}

export const USUAL_KEIZER: KeizerForm = {
  adds_own_value: false,
  bye: { numerator: 2, denominator: 3 },
  excused: { numerator: 1, denominator: 3 },
};

export const USUAL_TIE_BREAKS: Record<TournamentSystem, TieBreak[]> = {
  swiss: ['solkoff', 'sonneborn_berger', 'wins', 'mutual_result'],
  round_robin: ['wins', 'mutual_result', 'sonneborn_berger'],
  keizer: [],
};
