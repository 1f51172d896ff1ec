<row justify="centre" gap="xs" label="{status}" lines="one" text-align="centre">
  <picture if="bulletin" of="{bulletin}" width="20" height="20"/>
  <text weight="bold" size="14" ink="link" grow="1">{status}</text>
</row>
