<!-- Invitations and rooms. It takes the name of their list. -->
<list bind="$list" gap="18">
  <row style="postcard" pad-x="m" gap="0">
    <button style="line" grow="1" lines="many" onclick="sendevent(open)">
      <picture of="{picture}" width="40" height="40"/>
      <column grow="1" gap="2">
        <text style="written" size="16" ink="link">{title}</text>
        <text style="caption">{detail}</text>
      </column>
      <icon unless="can-dismiss" style="chevron" icon="next"/>
    </button>
    <button if="can-dismiss" style="quiet square" ink="muted" icon="close" label="Dismiss: {title}" onclick="sendevent(dismiss)"/>
  </row>
</list>
