<view style="fridge" label="Play with friends">
  <include part="heading" title="Play with friends" picture="fox"/>
  <door scroll="page">
    <list if="waiting" bind="waiting" gap="18">
      <row style="postcard" pad-x="m" gap="0">
        <button style="line" grow="1" lines="many" onclick="sendevent(open)">
          <picture of="{picture}" width="40" height="40"/>
          <column grow="1" gap="2">
            <text style="written" size="16" ink="link">{title}</text>
            <text style="caption">{detail}</text>
          </column>
          <icon unless="can-dismiss" style="chevron" icon="next"/>
        </button>
        <button if="can-dismiss" style="quiet square" ink="muted" icon="close" label="Dismiss: {title}" onclick="sendevent(dismiss)"/>
      </row>
    </list>
    <column style="card" gap="m">
      <text style="written" size="17">Race for the same words, or fill one fridge as a team.</text>
      <button style="primary" pad-x="s" onclick="open(room-new)">Start a race or a team room</button>
      <button style="plain" onclick="open(room-code)">Join a room</button>
    </column>
    <button style="tile" pad-y="m" gap="m" onclick="open(challenge)">
      <picture of="love-letter" width="40" height="40"/>
      <column grow="1">
        <text size="20">Challenge</text>
        <text style="caption">Nine letters of your choosing</text>
      </column>
      <icon style="chevron" icon="next"/>
    </button>
    <button if="has-account" style="tile" pad-y="m" gap="m" onclick="open(friends)">
      <picture of="busts-in-silhouette" width="40" height="40"/>
      <column grow="1">
        <text size="20">Friends</text>
        <text style="caption">Race their ghosts, and compare words</text>
      </column>
      <icon style="chevron" icon="next"/>
    </button>
    <text if="note" style="caption" text-align="centre">{note}</text>
    <button unless="has-account" onclick="open(account)">Account</button>
  </door>
</view>
