<!-- A club, at /club/ID/SECTION. A personal link has its token after a #. -->
<script lang="ts">
  import { route } from '../router.svelte';
  import Entrance from './entrance/Entrance.svelte';
  import WallPage from './wall/WallPage.svelte';
</script>

{#if route.parts[2] === 'wall'}<WallPage />{:else}<Entrance />{/if}
