<column gap="20" text-align="centre" justify="centre">
  <column if="outcomes" style="sticky" pin="purple" pin-at="12"><include part="outcomes"/></column>
  <!-- In a short window they go first, or they would stick on out of sight. -->
  <column if="souvenirs"><column if="short"><include part="earned"/></column></column>
  <column style="card" pin="red" gap="xs">
    <column unless="dealt">
      <slot if="short" bind="stars" height="48"/>
      <slot unless="short" bind="stars" height="76"/>
    </column>
    <text style="huge" size="32">{headline}</text>
    <text style="caption" size="15">{summary}</text>
    <text if="verdict" style="heading" size="15" ink="good">{verdict}</text>
    <column if="has-showpiece" pad-y="xs" gap="2"><text if="dealt" style="caption">Your best word</text><slot bind="showpiece" height="36"/></column>
    <text if="comparison" style="heading" size="15" text-align="start">{comparison}</text>
    <column if="has-spread">
      <slot if="short" bind="spread" height="36"/>
      <slot unless="short" bind="spread" height="60"/>
      <row style="caption" size="12" label="The chart runs from nothing to: {spread-top}"><text grow="1" text-align="start">0</text><text>{spread-top}</text></row>
    </column>
    <text if="remark" style="written" size="15" text-align="start" pad-y="xs">{remark}</text>
    <row if="dated" unless="only-stake" lines="one" gap="xs">
      <picture of="fire"/>
      <text style="heading" size="16" grow="1" text-align="start">{streak}</text>
      <text unless="stake" style="caption">{until-next}</text>
    </row>
    <text if="stake" style="heading" size="15" ink="warning" text-align="start">Keep playing: a star {stake}</text>
  </column>
  <column if="souvenirs" unless="short"><include part="earned"/></column>
  <column if="offer-reminder"><column if="dated"><include part="offer"/></column></column>
  <column if="has-friends"><include part="friends"/></column>
</column>
