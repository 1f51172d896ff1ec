<view kind="dialog" label="React" justify="centre">
  <column style="dialog" gap="xs">
    <row>
      <text style="title" grow="1">React</text>
      <button style="quiet square" ink="muted" icon="close" label="Close" onclick="close()"/>
    </row>
    <list bind="reactions" columns="4" gap="xs">
      <button style="badge" label="{name}" onclick="sendevent(send); close()">
        <column grow="1" align="centre" lines="one"><picture of="{picture}" width="48" height="48"/><text>{name}</text></column>
      </button>
    </list>
  </column>
</view>
