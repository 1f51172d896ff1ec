<column style="sticky" pin="blue" pad-y="xs">
  <list if="friends" bind="friends" gap="0">
    <button style="line" size="16" gap="6" onclick="sendevent(show)">
      <text if="mine" grow="1">{player}</text>
      <text unless="mine" grow="1" weight="regular" lines="many">{player}</text>
      <icon if="crown" icon="crown" width="18" height="18" label="Crown"/>
      <text size="15" weight="regular">{result}</text>
      <icon style="chevron" icon="next" width="12" height="12"/>
    </button>
  </list>
  <button style="quiet" pad-x="0" onclick="sendevent(invite)">Invite friends to beat it</button>
</column>
