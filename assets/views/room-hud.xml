<view style="fridge" kind="layer" label="{title}" onescape="open(room)">
  <freezer unless="wide" pad-y="s" gap="s">
    <include part="room-bar"/>
    <column if="short"><include part="room-note"/></column>
    <column unless="short" pad-y="xs">
      <column if="timed" min-height="112"><include part="room-note"/></column>
      <column unless="timed" min-height="196"><include part="room-note"/></column>
    </column>
  </freezer>
  <freezer if="wide" min-width="316" pad-y="m" gap="m">
    <include part="room-bar"/>
    <column grow="1"><include part="room-note"/></column>
  </freezer>
  <door pad-y="s" gap="xs">
    <include part="door"/>
    <row gap="m" max-width="reading">
      <button style="square" width="54" height="50" label="React" disabled="offline" onclick="open(room-react)"><picture of="waving-hand" width="30" height="30"/></button>
      <button grow="1" pad-x="s" taps="many" onclick="sendevent(scatter, game)">Scatter</button>
      <button grow="1" pad-x="s" onclick="sendevent(clear, game)">Clear</button>
    </row>
    <row unless="short" height="xs"/>
  </door>
</view>
