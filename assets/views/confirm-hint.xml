<view kind="dialog" label="Uncover letters?" justify="centre">
  <column style="dialog" text-align="centre">
    <column scroll="page" gap="s">
      <text style="title">Uncover letters?</text>
      <text if="live">Everyone in the room sees them, and the word scores only for the letters still covered.</text>
      <text unless="live">The word scores only for the letters still covered, and this puzzle’s crown is ruled out. You will not be asked again.</text>
    </column>
    <row>
      <button style="plain" grow="1" onclick="close()">Not yet</button>
      <button style="primary" grow="1" onclick="close(); sendevent(confirm, hints)">Uncover</button>
    </row>
  </column>
</view>
