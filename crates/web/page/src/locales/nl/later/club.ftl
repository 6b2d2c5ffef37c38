club-needs-link = Open je persoonlijke link om in deze club te komen. Een organisator kan je een nieuwe geven.
