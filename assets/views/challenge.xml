<view label="Challenge">
  <row max-width="spread" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">Challenge</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column grow="1" max-width="reading">
        <column style="card" gap="m">
          <text>Pick any nine letters, send a friend the code, and see who finds more.</text>
          <button style="primary" fill="purple" onclick="open(challenge-make)">Make one</button>
          <button style="plain" onclick="open(challenge-code)">Enter a code</button>
        </column>
      </column>
      <column grow="1" gap="m" max-width="reading">
        <text unless="played" style="caption" text-align="centre">The challenges that you play or share will be kept here.</text>
        <list bind="played" gap="m">
          <button style="tile" pad-y="m" onclick="sendevent(play)">
            <column grow="1" lines="one">
              <text>{code}</text>
              <text style="caption">{progress}</text>
            </column>
            <slot bind="stars" width="66" height="22"/>
          </button>
        </list>
      </column>
    </split>
  </column>
</view>
