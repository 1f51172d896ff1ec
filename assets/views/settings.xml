<view style="fridge" label="Settings">
  <include part="heading" title="Settings" picture="gear"/>
  <door scroll="page">
    <column style="card" gap="xs">
      <text style="heading">Play</text>
      <toggle bind="show-clue">Clue to the nine-letter word</toggle>
      <toggle bind="show-meanings">Meanings as you play</toggle>
      <toggle bind="show-ghosts">Friends’ ghosts</toggle>
      <toggle if="can-remind" bind="reminder">Daily reminder</toggle>
      <column if="reminding"><include part="hour"/></column>
      <text style="heading" pad-y="xs">Look</text>
      <list bind="themes" columns="3" gap="xs" pad-y="xs">
        <button style="segment" selected="chosen" onclick="sendevent(choose)">{name}</button>
      </list>
      <toggle bind="high-contrast">High contrast</toggle>
      <toggle bind="large-text">Larger text</toggle>
      <toggle bind="reduced-motion">Reduced motion</toggle>
      <toggle bind="relaxed-mode" label="Relaxed mode">
        <column grow="1">
          <text>Relaxed mode</text>
          <text style="caption">Hides Jam’s multiplier</text>
        </column>
      </toggle>
    </column>
    <column style="card" gap="xs">
      <text style="heading">Sound and feel</text>
      <row><text size="17" width="76">Music</text><slider bind="music" grow="1" label="Music volume"/></row>
      <row><text size="17" width="76">Effects</text><slider bind="effects" grow="1" label="Effects volume"/></row>
      <toggle bind="haptics">Haptics</toggle>
    </column>
    <column style="card" gap="xs" pad-y="s">
      <button style="line item" onclick="open(account)">Account and sync<icon style="chevron" icon="next"/></button>
      <button style="line item" onclick="sendevent(change-name)">
        <column grow="1" lines="many">
          <text>Name in challenges</text>
          <text if="own-name" style="caption">{own-name}</text>
        </column>
        <icon style="chevron" icon="next"/>
      </button>
      <button if="has-privacy" style="line item" onclick="sendevent(open-privacy)">Privacy policy<icon style="chevron" icon="next"/></button>
      <column unless="has-privacy" pad-y="xs">
        <text size="17">Privacy</text>
        <text style="caption">No server is set, so nothing leaves this device.</text>
      </column>
      <button if="has-contact" style="line item" onclick="sendevent(open-contact)">
        <column grow="1" lines="many">
          <text>Contact</text>
          <text if="email" style="caption">{email}</text>
        </column>
        <icon style="chevron" icon="next"/>
      </button>
      <button style="line item" onclick="open(credits)">Credits and licences<icon style="chevron" icon="next"/></button>
      <button style="line item" ink="warning" onclick="open(confirm-afresh)">Start afresh as a new player</button>
    </column>
    <text style="caption" text-align="centre">Wooords {version}</text>
  </door>
</view>
