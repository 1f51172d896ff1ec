<view label="Make a challenge">
  <row max-width="spread" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">Make a challenge</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column grow="1" gap="m" max-width="reading">
        <include part="entry"/>
        <text if="too-many" style="caption" ink="warning" text-align="centre">That is more than nine letters.</text>
        <button style="plain" taps="many" onclick="sendevent(surprise)">Surprise me</button>
      </column>
      <column grow="1" gap="m" max-width="reading">
        <column unless="choices"><include part="keypad"/></column>
        <text if="choices" style="heading">Now choose the key letter</text>
        <list bind="choices" columns="3" gap="s">
          <button pad-x="xs" pad-y="s" disabled="unusable" onclick="sendevent(choose)">
            <column grow="1">
              <text size="24">{letter}</text>
              <text style="caption">{count}</text>
            </column>
          </button>
        </list>
        <text if="choices" style="caption">A challenge needs at least 12 goal words, the everyday ones, and cannot give away today’s daily.</text>
      </column>
    </split>
  </column>
</view>
