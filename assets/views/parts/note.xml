<button style="note" grow="1" pad-y="6" label="{progress}. Show my words" onclick="open(words)">
  <column grow="1" gap="2" text-align="start">
    <row gap="xs">
      <text style="caption" weight="bold" grow="1" lines="one">{tally}</text>
      <text style="caption" weight="bold" grow="1" lines="one" text-align="end" if="clue" ink="link">{clue}</text>
      <text style="caption" weight="bold" grow="1" lines="one" text-align="end" ink="pen" if="rule" unless="clue">{rule}</text>
      <text style="caption" grow="1" lines="one" text-align="end" ink="bonus" if="plain" unless="clue">Bonus {bonus-tally}</text>
      <icon icon="next" ink="muted" width="14" height="14"/>
    </row>
    <slot unless="lanes" bind="found" grow="1" min-height="112"/>
    <slot if="lanes" bind="found" grow="1" min-height="80"/>
  </column>
</button>
