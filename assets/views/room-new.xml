<view style="fridge" label="New room">
  <include part="heading" title="New room" picture="party-popper"/>
  <door scroll="page">
    <include part="obstacle"/>
    <column unless="needs-server" gap="20">
      <button style="tile" gap="m" disabled="busy" label="Race. Two minutes on the same letters" onclick="sendevent(race)">
        <picture of="stopwatch" width="56" height="56"/>
        <column grow="1">
          <text size="22">Race</text>
          <text style="caption">Two minutes on the same letters. Be first to a word, and its points are yours.</text>
        </column>
      </button>
      <button style="tile" gap="m" disabled="busy" label="Team. One list for you all, open for a week" onclick="sendevent(team)">
        <picture of="basket" width="56" height="56"/>
        <column grow="1">
          <text size="22">Team</text>
          <text style="caption">One list for you all, and no clock. It stays open for a week.</text>
        </column>
      </button>
      <text unless="busy" style="caption" text-align="centre">For two to eight players. Whoever has the link can come in.</text>
      <text if="busy" style="caption" text-align="centre">Waiting for the server…</text>
    </column>
  </door>
</view>
