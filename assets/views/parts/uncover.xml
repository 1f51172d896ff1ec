<column gap="s" max-width="reading">
  <slot if="has-clue" bind="clue" height="44"/>
  <row unless="has-clue" height="44" fill="chip" radius="12"><text style="caption" grow="1" text-align="centre" lines="one">The word will show here</text></row>
  <button unless="exhausted" style="primary" fill="blue" onclick="sendevent(uncover)">Uncover a letter</button>
  <row if="exhausted" min-height="50"><text size="15" weight="bold" grow="1" text-align="centre">{exhausted}</text></row>
</column>
