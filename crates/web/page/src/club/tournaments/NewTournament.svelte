<script lang="ts">
  import type { MemberId, Rules, TournamentBoards, TournamentSystem } from '../../api/types';
  import ClockChoice from '../../game/ClockChoice.svelte';
  import { randomHex } from '../../random';
  import { route } from '../../router.svelte';
  import { RULE_SETS } from '../../settings.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import KeizerNumbers from './KeizerNumbers.svelte';
  import NumberField from './NumberField.svelte';
  import PlayerPicker from './PlayerPicker.svelte';
  import TieBreakChoice from './TieBreakChoice.svelte';
  import { USUAL_KEIZER, USUAL_TIE_BREAKS } from './usual';

  const SYSTEMS: TournamentSystem[] = ['swiss', 'round_robin', 'keizer'];
  const BOARDS: TournamentBoards[] = ['wooden', 'online'];

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const members = session.live('GET clubs/{club}/members', () => ({}));
  const attempt = new Attempt();
  /** Sent with each try, so that a lost answer makes no second tournament. */
  const id = randomHex(6);

  let name = $state('');
  let system = $state<TournamentSystem>('swiss');
  let boards = $state<TournamentBoards>('wooden');
  let chosen = $state.raw<MemberId[]>([]);
  const rounds = $state({ swiss: null, keizer: 20 });
  let cycles = $state(1);
  let drawsLots = $state(true);
  const clock = $state({ initial: 600, increment: 5 });
  // svelte-ignore state_referenced_locally
  const online = $state({ rules: club.rules, first_move_minutes: 10, moves_before_draw: 0 });
  const tieBreaks = $state({ ...USUAL_TIE_BREAKS });
  let keizer = $state({ ...USUAL_KEIZER });

  const tableRounds = $derived(cycles * (Math.max(chosen.length - 1, 0) | 1));

  function drawLots(players: MemberId[]): MemberId[] {
    const lots = players.map((member) => ({ member, lot: randomHex(8) }));
    return lots.sort((a, b) => a.lot.localeCompare(b.lot)).map(({ member }) => member);
  }

  async function create(): Promise<void> {
    const { visit } = route;
    await session.ask('POST clubs/{club}/tournaments', {
      id,
      name,
      system,
      boards,
      members: system === 'round_robin' && drawsLots ? drawLots(chosen) : chosen,
      rounds: system === 'round_robin' ? tableRounds : rounds[system],
      tie_breaks: tieBreaks[system],
      ...(system === 'keizer' && { keizer }),
      ...(boards === 'online' && { ...online, clock: clock.initial > 0 ? clock : null }),
    });
    if (visit === route.visit) route.go(clubAddress(club.id, 'tournaments', id), { replace: true });
  }
</script>

<form class="card padded" onsubmit={attempt.submits(create)}>
  <h2>{t('tournament-new')}</h2>
  <label class="field">
    {t('tournament-name')}
    <input required maxlength="80" bind:value={name} />
  </label>
  <Choices
    legend={t('tournament-system')}
    options={SYSTEMS}
    label={(option: TournamentSystem) => t(`tournament-system-${option}`)}
    about={t(`tournament-system-${system}-about`)}
    bind:value={system}
  />
  <Choices
    legend={t('tournament-boards')}
    options={BOARDS}
    label={(option: TournamentBoards) => t(`tournament-boards-${option}`)}
    about={t(`tournament-boards-${boards}-about`)}
    bind:value={boards}
  />
  {#if boards === 'online'}
    <ClockChoice bind:initial={clock.initial} bind:increment={clock.increment} />
  {/if}
  {#if members.value}
    <PlayerPicker members={members.value} bind:chosen />
  {:else}
    <p>{members.problem ?? t('loading')}</p>
  {/if}
  {#if system === 'round_robin'}
    <Choices
      legend={t('tournament-cycles')}
      options={[1, 2]}
      label={(count: number) => t('tournament-cycle', { count })}
      about={chosen.length > 1 ? t('tournament-table-rounds', { count: tableRounds }) : ''}
      bind:value={cycles}
    />
  {:else}
    <NumberField
      label={t('tournament-rounds')}
      about={t(`tournament-rounds-${system}`)}
      min={1}
      bind:value={rounds[system]}
    />
  {/if}
  <!-- A browser cannot point at a wrong number that is folded away. -->
  <details oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
    <summary>{t('tournament-finer-rules')}</summary>
    <div class="column">
      {#if system === 'round_robin'}
        <Checkbox label={t('tournament-lots')} bind:checked={drawsLots} />
      {:else if system === 'keizer'}
        <KeizerNumbers bind:numbers={keizer} />
      {/if}
      <TieBreakChoice bind:order={tieBreaks[system]} />
      {#if boards === 'online'}
        <NumberField
          label={t('tournament-first-move')}
          about={t('tournament-first-move-about')}
          min={1}
          bind:value={online.first_move_minutes}
        />
        <NumberField
          label={t('tournament-no-draw')}
          about={t('tournament-no-draw-about')}
          min={0}
          bind:value={online.moves_before_draw}
        />
        <Choices
          legend={t('rule-set')}
          options={RULE_SETS}
          label={(rules: Rules) => t(`rules-${rules}`)}
          bind:value={online.rules}
        />
      {/if}
    </div>
  </details>
  <Refusal message={attempt.problem} />
  <button class="primary" aria-busy={attempt.busy}>{t('tournament-create')}</button>
</form>

<style>
  form {
    gap: var(--space-4);
    max-width: 36rem;
  }
  details > div {
    margin-top: var(--space-2);
  }
</style>
