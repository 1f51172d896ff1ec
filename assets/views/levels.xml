<view label="{pack}">
  <row max-width="720" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">{pack}</text>
  </row>
  <column style="body" scroll="page" max-width="720">
    <list bind="levels" cell="64" columns="5" gap="m">
      <button min-height="80" pad-x="xs" radius="18" label="Level {number}, {state}" disabled="locked"
          selected="current" selected-fill="highlight" onclick="sendevent(play)">
        <column grow="1" align="centre" gap="2">
          <text size="22">{number}</text>
          <slot unless="locked" bind="stars" width="54" height="18"/>
          <icon if="locked" icon="lock" width="18" height="18"/>
          <text if="words" style="caption" size="12">{words}</text>
        </column>
      </button>
    </list>
    <text style="caption" text-align="centre">A star on a level opens the next two.</text>
  </column>
</view>
