<view style="fridge" label="Challenge">
  <include part="heading" title="Challenge" picture="love-letter"/>
  <door scroll="page">
    <column style="postcard" pad="20" gap="m">
      <text style="written" size="17" ink="link">Pick any nine letters, send a friend the code, and see who finds more.</text>
      <button style="primary" fill="purple" onclick="open(challenge-make)">Make one</button>
      <button style="plain" onclick="open(challenge-code)">Enter a code</button>
    </column>
    <text unless="played" style="caption" text-align="centre">Letters picked by you or a friend are kept here. A level or daily that you send stays in its own place.</text>
    <list bind="played" gap="18">
      <button style="tile" pad-y="m" onclick="sendevent(play)">
        <column grow="1" lines="one">
          <text>{code}</text>
          <text style="caption">{progress}</text>
        </column>
        <slot bind="stars" width="66" height="22"/>
      </button>
    </list>
  </door>
</view>
