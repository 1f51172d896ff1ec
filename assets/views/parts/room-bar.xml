<column gap="xs">
  <row gap="xs">
    <button style="square" icon="back" label="The room" onclick="open(room)"/>
    <button if="has-hints" style="square" label="Hints" onclick="open(hints)"><picture of="light-bulb" width="30" height="30"/></button>
    <column grow="1" lines="one" text-align="centre" motion="cheer">
      <row justify="centre" gap="xs" label="{status}">
        <picture if="bulletin" of="{bulletin}" width="20" height="20"/>
        <text unless="urgent" style="caption" size="13" grow="1">{status}</text>
        <text if="urgent" weight="bold" size="14" ink="link" grow="1">{status}</text>
      </row>
      <column if="timed" style="title" size="26" label="Time {clock}">
        <text unless="hurry">{clock}</text>
        <text if="hurry" ink="warning">{clock}</text>
      </column>
      <text unless="timed" style="title">{rank}</text>
    </column>
    <row if="timed" width="46"><slot if="has-ring" bind="ring" width="46" height="46"/></row>
    <slot unless="timed" bind="score-at-end" width="64" height="22"/>
  </row>
  <column if="timed"><include part="lanes"/></column>
  <row unless="timed">
    <slot bind="star-bar" motion="cheer-glow" grow="1" height="26"/>
    <slot bind="company" height="26" width="84"/>
  </row>
</column>
