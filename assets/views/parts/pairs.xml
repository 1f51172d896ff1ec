<column gap="20">
  <column if="pairs" style="card">
    <text style="heading">By first two letters</text>
    <list bind="pairs" cell="54" gap="xs">
      <row fill="chip" radius="8" pad-y="3" gap="xs" justify="centre" lines="one" label="{spoken}">
        <text weight="bold">{letters}</text>
        <text style="caption">{count}</text>
      </row>
    </list>
  </column>
  <column style="card">
    <text style="heading">Stuck?</text>
    <text if="live" style="caption">A meaning costs half the word’s points, and uncovered letters score nothing. The whole room sees each hint.</text>
    <column unless="live" gap="s">
      <text if="sells-meanings" style="caption">A word’s meaning costs half its points, and leaves the crown in reach.</text>
      <text unless="stepped" style="caption">Uncovered letters score nothing, and rule out the crown. A hinted word counts in full towards your rank.</text>
      <text if="stepped" style="caption">Uncovered letters score nothing, and rule out the crown. Your stars go only by your steps.</text>
    </column>
    <list if="earlier-meanings" bind="earlier-meanings" gap="xs"><text size="15" ink="link">{meaning}</text></list>
  </column>
</column>
