<button style="note" grow="1" pad-y="6" label="{progress}. Show the words" onclick="open(room-words)">
  <column grow="1" gap="2" text-align="start">
    <row gap="xs">
      <text style="caption" weight="bold" grow="1" lines="one">{tally}</text>
      <text style="caption" weight="bold" grow="1" lines="one" text-align="end" ink="pen" if="rule">{rule}</text>
      <text style="caption" weight="bold" grow="1" lines="one" text-align="end" if="clue" ink="link">{clue}</text>
      <icon icon="next" ink="muted" width="14" height="14"/>
    </row>
    <slot if="timed" bind="found" grow="1" min-height="42"/>
    <slot unless="timed" bind="found" grow="1" min-height="112"/>
  </column>
</button>
