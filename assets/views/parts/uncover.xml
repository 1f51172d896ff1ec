<column gap="s" max-width="reading">
  <text if="meaning" size="15" ink="link" text-align="centre">{meaning}</text>
  <slot if="has-clue" bind="clue" height="44"/>
  <text if="exhausted" size="15" weight="bold" text-align="centre">{exhausted}</text>
  <list if="lengths" bind="lengths" columns="6" gap="2">
    <button style="segment" pad-x="0" selected="chosen" label="Help with a word of {length} letters" onclick="sendevent(choose)">
      <column grow="1"><text>{length}</text><text size="12" weight="regular">letters</text></column>
    </button>
  </list>
  <row>
    <button if="sells-meanings" style="primary" fill="blue" grow="1" pad-x="s" size="16" disabled="no-meaning" label="Give a meaning, for half the word’s points" onclick="sendevent(give-meaning)">
      <column grow="1"><text>Give a meaning</text><text size="12" weight="regular">Half its points</text></column>
    </button>
    <button grow="1" pad-x="s" size="16" disabled="exhausted" label="Uncover {letters}" onclick="sendevent(uncover)">
      <column grow="1"><text>Uncover {letters}</text><text unless="live" size="12" weight="regular">No crown</text><text if="live" size="12" weight="regular">For everyone</text></column>
    </button>
  </row>
</column>
