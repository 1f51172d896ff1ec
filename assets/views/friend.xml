<view style="fridge" label="{name}">
  <include part="heading" title="Their runs" picture="busts-in-silhouette"/>
  <door scroll="page">
    <column style="card" pad-x="s" gap="xs">
      <text style="title" pad-x="s">{name}</text>
      <text unless="runs" style="caption" size="16" pad="s">{note}</text>
      <list if="runs" bind="runs" gap="0">
        <button style="line" pad-x="s" pad-y="6" min-height="54" onclick="sendevent(show)">
          <column grow="1">
            <text size="17">{puzzle}</text>
            <text style="caption" size="13">{result}</text>
            <text if="fresh" size="13" ink="good">New to you: race it</text>
          </column>
          <icon if="crown" icon="crown" label="Crown"/>
          <icon style="chevron" icon="next"/>
        </button>
      </list>
    </column>
  </door>
</view>
