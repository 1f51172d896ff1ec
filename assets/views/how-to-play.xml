<view label="How to play">
  <row max-width="spread" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">How to play</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column grow="1" gap="m" max-width="reading">
        <column style="card">
          <slot bind="sample-word" height="52"/>
          <text style="heading">Make words from nine magnets</text>
          <text>A word has four letters or more, uses each magnet once at most, and must have the key letter, which is round and gold. It scores the moment that a row spells it, and the row stays, so FLOW can grow into FLOWER.</text>
        </column>
        <column style="card">
          <text style="heading">Drag, tap or type</text>
          <text>Drag magnets side by side, or tap or type letters to add them to the row. Tap one in the row to send it back. Tap well away from them all to clear.</text>
          <text style="caption">On a keyboard, Backspace sends a letter back, Enter clears, Space scatters, Escape pauses and Tab reaches the buttons.</text>
        </column>
      </column>
      <column grow="1" gap="m" max-width="reading">
        <column style="card">
          <text style="heading">Points are for speed</text>
          <text>Rare letters and long words are worth more. Each word within five seconds of the last raises the multiplier, up to ×5. The nine-letter word adds 500 and scores at ×5.</text>
        </column>
        <column style="card">
          <row><icon icon="star"/><text style="heading" grow="1">Stars are for words</text></row>
          <text>Take as long as you like. Only everyday words are counted; rarer ones and plurals score as bonus words, marked +. Find them all without a hint for a crown.</text>
        </column>
        <button onclick="sendevent(leave); close(); sendevent(teach)">Try the tutorial</button>
      </column>
    </split>
  </column>
</view>
