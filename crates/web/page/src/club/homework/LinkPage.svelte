<!-- /learn/set and /learn/result. Either link may be of a club's homework, whose results go there. -->
<script lang="ts">
  import ResultPage from '../../learn/sets/ResultPage.svelte';
  import SetPage from '../../learn/sets/SetPage.svelte';
  import { route } from '../../router.svelte';
  import { courier } from './courier.svelte';

  const Shown = route.parts[1] === 'set' ? SetPage : ResultPage;
</script>

<Shown {courier} />
