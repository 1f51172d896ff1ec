<column gap="xs">
  <row gap="xs">
    <row width="94" gap="6">
      <button style="square" icon="pause" label="Pause" onclick="open(pause)"/>
      <button if="has-hints" style="square" icon="hint" label="Hints" onclick="open(hints)"/>
      <button if="dealt" style="square" icon="skip" label="Skip this rack for 5 seconds" onclick="sendevent(skip, game)"/>
    </row>
    <column grow="1">
      <text style="caption" text-align="centre" lines="one">{puzzle}</text>
      <slot bind="score" height="32"/>
    </column>
    <row width="94" gap="xs" justify="end" text-align="end" lines="one">
      <column if="clock" grow="1" label="Time {clock}">
        <text unless="timed" style="caption">{clock}</text>
        <column if="timed" size="19" weight="bold">
          <text unless="hurry">{clock}</text>
          <text if="hurry" ink="warning">{clock}</text>
        </column>
      </column>
      <slot unless="relaxed" bind="ring" width="48" height="48"/>
    </row>
  </row>
  <slot bind="star-bar" height="26"/>
</column>
