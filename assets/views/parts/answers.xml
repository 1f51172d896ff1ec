<column gap="m">
  <column if="missed" style="card" pad-x="s" pad-y="s" gap="0">
    <text style="heading" pad-x="s" min-height="touch">Words you missed</text>
    <list bind="missed" cell="100" gap="xs">
      <button style="chip" onclick="sendevent(define)">{word}</button>
    </list>
  </column>
  <column style="card" pad-x="s" pad-y="s" gap="0">
    <row pad-x="s" min-height="touch">
      <text style="heading" grow="1" lines="one">Your words</text>
      <button if="can-reveal" style="quiet" pad-x="xs" size="15" onclick="open(confirm-reveal)">Show answers</button>
    </row>
    <text if="covered" style="caption" pad="s">They are covered while the clock is stopped.</text>
    <column unless="covered"><text unless="found" style="caption" pad="s">None so far.</text></column>
    <include part="found"/>
    <text if="has-shares" style="caption" pad="s">Each shows its points, and the share of players who found it.</text>
  </column>
</column>
