<view label="Results" onload="sendevent(pause, game)" onclose="sendevent(resume, game)" onescape="sendevent(back)">
  <row max-width="spread">
    <button style="square" icon="close" label="Leave this puzzle" onclick="sendevent(leave)"/>
    <text style="heading" grow="1" lines="one" pad-x="xs">{puzzle}</text>
    <row if="has-next">
      <button unless="over" style="quiet" pad-x="xs" onclick="close()">Keep playing</button>
      <button if="over" style="quiet" pad-x="xs" onclick="sendevent(leave); sendevent(again)">{again-verb}</button>
    </row>
  </row>
  <column unless="wide" style="body" scroll="page" max-width="reading" gap="xs">
    <include part="verdict"/>
    <include part="answers"/>
  </column>
  <column unless="wide"><include part="onwards"/></column>
  <row if="wide" grow="1" gap="xl" align="stretch" max-width="spread">
    <column grow="1" gap="s" justify="centre">
      <column scroll="verdict"><include part="verdict"/></column>
      <include part="onwards"/>
    </column>
    <column style="body" scroll="page" justify="centre" gap="xs">
      <include part="place"/>
      <include part="answers"/>
    </column>
  </row>
</view>
