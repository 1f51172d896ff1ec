<column gap="xs">
  <row gap="xs">
    <row width="98" gap="6">
      <button style="square" icon="pause" label="Pause" onclick="open(pause)"/>
      <button if="has-hints" style="square" label="Hints" onclick="open(hints)"><picture of="light-bulb" width="30" height="30"/></button>
      <button if="dealt" style="square" icon="skip" label="Skip this rack for 5 seconds" onclick="sendevent(skip, game)"/>
    </row>
    <column unless="dealt" grow="1" lines="one" motion="cheer">
      <text style="caption" size="13">{puzzle}</text>
      <text style="title">{rank}</text>
    </column>
    <column unless="dealt" width="98" lines="one" text-align="end">
      <slot bind="score-at-end" height="24"/>
      <text style="caption" size="13">{to-next}</text>
    </column>
    <column if="dealt" grow="1" motion="cheer">
      <text style="caption" text-align="centre" lines="one">{puzzle}</text>
      <slot bind="score" height="32"/>
    </column>
    <row if="dealt" width="98" gap="xs" justify="end" text-align="end" lines="one">
      <column grow="1" size="19" weight="bold" label="Time {clock}">
        <text unless="hurry">{clock}</text>
        <text if="hurry" ink="warning">{clock}</text>
      </column>
      <slot if="has-ring" bind="ring" width="48" height="48"/>
    </row>
  </row>
  <row>
    <slot bind="star-bar" motion="cheer-glow" grow="1" height="26"/>
    <!-- Only a run that began under rules 1 has these. -->
    <row if="has-ring" unless="dealt" gap="xs">
      <row width="48" justify="end" label="Time {clock}"><text style="caption" lines="one">{clock}</text></row>
      <slot bind="ring" width="38" height="38"/>
    </row>
  </row>
</column>
