<view kind="layer" label="Tutorial. Drag, tap or type letters to make a word." onescape="sendevent(skip)">
  <column unless="wide" grow="1" gap="s" max-width="640">
    <include part="coachbar"/>
    <include part="coach"/>
    <slot bind="door" grow="1" min-height="190"/>
    <include part="coachtools"/>
  </column>
  <row if="wide" grow="1" gap="l" align="stretch" max-width="1180">
    <column grow="2" max-width="360" gap="s" pad-x="s" justify="centre">
      <include part="coachbar"/>
      <include part="coach"/>
    </column>
    <column grow="3" gap="s">
      <slot bind="door" grow="1" min-height="190"/>
      <include part="coachtools"/>
    </column>
  </row>
</view>
