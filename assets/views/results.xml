<view style="fridge" label="Results" onload="sendevent(pause, game)" onclose="sendevent(resume, game)" onescape="sendevent(back)">
  <freezer min-width="320" gap="0">
    <row>
      <button style="square" icon="close" label="Leave this puzzle" onclick="sendevent(leave)"/>
      <text if="dated" style="heading" grow="1" lines="one" pad-x="xs">{puzzle}</text>
      <text unless="dated" style="heading" grow="1" pad-x="xs">{puzzle}</text>
      <row unless="dealt">
        <button unless="over" style="quiet" pad-x="xs" onclick="close()">Keep playing</button>
        <button if="over" style="quiet" pad-x="xs" onclick="sendevent(leave); sendevent(again)">{again-verb}</button>
      </row>
    </row>
    <column if="wide" style="body" scroll="verdict" pad-y="l" justify="centre"><include part="verdict"/></column>
  </freezer>
  <door pad-y="0" gap="0">
    <column unless="wide" style="body" scroll="page" pad-y="20" gap="xs" justify="centre">
      <include part="verdict"/>
      <include part="place"/>
      <!-- Only where the door would otherwise be bare. -->
      <column unless="short"><column unless="souvenirs"><column unless="has-friends"><include part="written"/></column></column></column>
    </column>
    <column if="wide" style="body" scroll="page" pad-y="18" gap="s">
      <include part="place"/>
      <include part="answers"/>
    </column>
    <row unless="wide" justify="centre" gap="xs">
      <button if="over" style="quiet" onclick="open(answers)">Your words and the answers ›</button>
      <button unless="over" style="quiet" pad-x="s" onclick="open(answers)">Your words ›</button>
      <button if="can-reveal" style="quiet" pad-x="s" onclick="open(confirm-reveal)">Show answers</button>
    </row>
    <column pad-y="10"><include part="onwards"/></column>
  </door>
</view>
