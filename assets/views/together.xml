<view style="fridge" label="Play with friends">
  <include part="heading" title="Play with friends" picture="fox"/>
  <door scroll="page">
    <column if="waiting"><include part="waiting" list="waiting"/></column>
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
    <column if="finished"><include part="waiting" list="finished"/></column>
    <text if="note" style="caption" text-align="centre">{note}</text>
    <button unless="has-account" onclick="open(account)">Account</button>
  </door>
</view>
