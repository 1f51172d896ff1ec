<column gap="s" text-align="centre">
  <slot bind="qr" height="148"/>
  <row justify="centre" label="Room code {code}"><text style="title" size="28" lines="one">{code}</text></row>
  <row>
    <button style="primary" fill="blue" grow="1" pad-x="s" onclick="sendevent(share)">Share link</button>
    <button if="has-friends" style="plain" grow="1" pad-x="s" label="Invite a friend" onclick="sendevent(ask-friend)">Friends</button>
  </row>
</column>
