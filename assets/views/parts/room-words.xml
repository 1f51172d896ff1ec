<list bind="groups" style="note" pad-x="s" pad-y="m" gap="s">
  <column gap="xs">
    <row pad-x="s" label="{heading}: {count}">
      <text style="caption" weight="bold" ink="ink" grow="1">{heading}</text>
      <text style="caption" lines="one">{count}</text>
    </row>
    <list bind="words" cell="124" gap="xs">
      <button style="chip" gap="xs" label="{spoken}" onclick="sendevent(define)">
        <text unless="bonus" grow="1">{word}</text>
        <text if="bonus" ink="bonus" grow="1">{word}</text>
        <picture if="picture" of="{picture}" width="20" height="20"/>
      </button>
    </list>
  </column>
</list>
