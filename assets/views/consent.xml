<view kind="dialog" label="Play online?" justify="centre" onescape="sendevent(decline); close()">
  <column style="dialog" text-align="centre">
    <column scroll="page" gap="s">
      <text style="title">Play online?</text>
      <text if="for-room" style="written" size="18" ink="link">To play in a room, you need to be online.</text>
      <text>Your words, scores and times would go to {server}, for the boards and your other devices.</text>
      <text style="caption">Anyone could see your scores, under a made-up name that you can change. Every puzzle works offline too.</text>
      <text if="on-ios" style="caption">Game Center, if you use it, would sign you in.</text>
      <button style="quiet" onclick="sendevent(privacy)">Privacy policy</button>
    </column>
    <row>
      <button style="plain" grow="1" pad-x="s" onclick="sendevent(decline); close()">Stay offline</button>
      <button style="primary" grow="1" pad-x="s" onclick="sendevent(accept); close()">Go online</button>
    </row>
  </column>
</view>
