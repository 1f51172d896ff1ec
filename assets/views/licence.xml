<view label="{name}">
  <row max-width="720" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">{name}</text>
  </row>
  <column style="body" scroll="page" max-width="720">
    <list style="card" bind="paragraphs">
      <text size="14">{paragraph}</text>
    </list>
  </column>
</view>
