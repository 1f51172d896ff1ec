<view kind="dialog" label="{name}" justify="centre">
  <column style="dialog">
    <row>
      <column grow="1">
        <text style="title">{name}</text>
        <text style="caption">{place}</text>
      </column>
      <button style="quiet square" ink="muted" icon="close" label="Close" onclick="close()"/>
    </row>
    <column scroll="page" gap="m">
      <text if="remark" style="caption">{remark}</text>
      <include part="figures"/>
    </column>
    <button if="has-run" style="primary" pad-x="s" onclick="close(); sendevent(show-run)">
      <text if="compares">Race or compare</text>
      <text unless="compares">Race this game</text>
    </button>
    <row if="can-report">
      <button style="plain" grow="3" size="16" pad-x="s" onclick="close(); sendevent(report)">Report name</button>
      <button if="can-block" style="plain" grow="2" size="16" pad-x="s" onclick="close(); sendevent(block)">Block</button>
    </row>
  </column>
</view>
