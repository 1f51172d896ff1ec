<view label="Enter a code">
  <row max-width="spread" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">Enter a code</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column grow="1" gap="m" max-width="reading">
        <include part="entry"/>
        <row min-height="44"><text style="caption" grow="1" text-align="centre">{status}</text></row>
        <row>
          <button grow="1" onclick="sendevent(paste)">Paste</button>
          <button style="primary" grow="1" disabled="not-ready" onclick="sendevent(submit)">Play</button>
        </row>
      </column>
      <column grow="1" max-width="reading"><include part="keypad"/></column>
    </split>
  </column>
</view>
