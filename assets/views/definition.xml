<view kind="dialog" label="{word}" justify="centre">
  <column style="dialog" max-width="440">
    <row>
      <text style="title" size="28" grow="1" lines="one">{word}</text>
      <button style="quiet square" ink="muted" icon="close" label="Close" onclick="close()"/>
    </row>
    <list if="senses" bind="senses" scroll="senses" gap="m">
      <column>
        <text style="caption" weight="bold">{heading}</text>
        <text>{meaning}</text>
      </column>
    </list>
    <text if="waiting" ink="muted">Looking it up…</text>
    <text if="unknown" unless="no-book">The game has no definition of this one.</text>
    <text if="no-book">The definitions could not be loaded.</text>
    <button if="no-book" style="plain" onclick="sendevent(retry)">Try again</button>
    <button if="unknown" style="primary" fill="blue" onclick="sendevent(look-up)">Open Wiktionary</button>
  </column>
</view>
