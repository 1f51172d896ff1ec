<view style="fridge" label="Friends" onload="sendevent(refresh)">
  <include part="heading" title="Friends" picture="busts-in-silhouette"/>
  <door scroll="page">
    <column style="postcard" pad="20" gap="s" text-align="centre">
      <text style="caption">Your friend code</text>
      <slot bind="code" height="42"/>
      <button style="plain" onclick="sendevent(share)">Share it</button>
      <button style="primary" onclick="open(add-friend)">Add a friend</button>
    </column>
    <text unless="friends" style="caption" text-align="centre">Swap codes with someone, and every board will have a page for your friends.</text>
    <list if="friends" style="sticky" bind="friends" pad-y="s" gap="0">
      <row>
        <button style="line" grow="1" size="17" lines="many" label="{name}. Their runs" onclick="sendevent(show)"><text grow="1">{name} ›</text></button>
        <button style="quiet" pad-x="xs" label="Remove {name}" onclick="sendevent(remove)">Remove</button>
      </row>
    </list>
    <text style="caption" text-align="centre">Anyone with your code can become your friend, race your runs and, once neither of you can be spoiled, see your words. Blocking them, or leaving the boards, stops that.</text>
    <text if="blocked" style="heading">Blocked</text>
    <list if="blocked" style="card" bind="blocked" pad-y="s" gap="0">
      <row>
        <text size="17" grow="1">{name}</text>
        <button style="quiet" pad-x="xs" label="Report {name}" onclick="sendevent(report)">Report</button>
        <button style="quiet" pad-x="xs" label="Unblock {name}" onclick="sendevent(unblock)">Unblock</button>
      </row>
    </list>
  </door>
</view>
