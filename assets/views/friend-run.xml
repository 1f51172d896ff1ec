<view style="fridge" label="{name}, {subject}">
  <include part="heading" title="{subject}" picture="boxing-glove"/>
  <door scroll="page">
    <column style="sticky" pin="blue" gap="s">
      <text style="title">{name}</text>
      <row if="result">
        <icon if="crown" icon="crown" label="Crown"/>
        <text style="heading" grow="1">{result}</text>
      </row>
      <text style="caption">{best}</text>
      <text if="note" size="16">{note}</text>
      <button if="can-race" style="primary" onclick="sendevent(race)">Race their ghost</button>
      <button if="can-play" style="primary" onclick="sendevent(play)">Play it</button>
    </column>
    <text if="awaited" style="caption" size="15" text-align="centre">{awaited}</text>
    <list if="lists" bind="lists" gap="20">
      <column style="note" pad-x="s" pin="any" gap="xs">
        <row pad="s" label="{heading}: {count}">
          <text style="heading" grow="1">{heading}</text>
          <text style="caption" lines="one">{count}</text>
        </row>
        <list if="words" bind="words" cell="100" gap="xs">
          <button style="chip" onclick="sendevent(define)">{word}</button>
        </list>
      </column>
    </list>
  </door>
</view>
