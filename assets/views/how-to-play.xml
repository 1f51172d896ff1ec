<view style="fridge" label="How to play">
  <include part="heading" title="How to play" picture="red-question-mark"/>
  <door scroll="page">
    <column style="recipe" pad="l">
      <slot bind="sample-word" height="52"/>
      <text style="written" size="19" ink="pen">Make words from nine magnets</text>
      <text>A word has four letters or more, uses each magnet once at most, and must have the key letter, which is round and gold. It scores the moment that a row spells it, and the row stays, so FLOW can grow into FLOWER.</text>
    </column>
    <column style="recipe" pad="l">
      <text style="written" size="19" ink="pen">Drag, tap or type</text>
      <text>Drag magnets side by side, or tap or type letters to add them to the row. Tap one in the row to send it back. Tap Clear, or well away from them all, to end the word. If it did not score, you are told why.</text>
      <text style="caption">On a keyboard, Backspace sends a letter back, Enter ends the word, Space scatters, Escape pauses and Tab reaches the buttons.</text>
    </column>
    <column style="recipe" pad="l">
      <row><icon icon="star"/><text style="written" size="19" ink="pen" grow="1">Climb the ranks</text></row>
      <text>Everyday words raise your rank, from Nibbler to Legend, with three stars on the way. Rare letters and extra syllables are worth more. Take as long as you like: speed counts only in Jam and races.</text>
      <text style="caption">Rarer words and plurals are bonus words. They score 10 each, up to 100, and the nine-letter word scores an extra 500. These extras never raise your rank.</text>
    </column>
    <column style="recipe" pad="l">
      <row><icon icon="crown"/><text style="written" size="19" ink="pen" grow="1">Hints and the crown</text></row>
      <text>The clue and the counts by first letters are free. A word’s meaning costs half its points. Find every word with no letter uncovered to win the crown.</text>
    </column>
    <column style="recipe" pad="l">
      <row><picture of="ladder"/><text style="written" size="19" ink="pen" grow="1">Twists and souvenirs</text></row>
      <text>The photographs along a pack’s path are twists: short puzzles that bend a rule. Play them or pass them by. Stars win souvenirs for your freezer, and each pack brings a new door.</text>
    </column>
    <column style="recipe" pad="l">
      <row><picture of="brain"/><text style="written" size="19" ink="pen" grow="1">The streak and Word IQ</text></row>
      <text>Start a daily on its own day and earn a star to keep your streak. An earlier day’s still earns stars, and your week at home marks it with a small one.</text>
      <text>Word IQ starts at 100. Everyday words that you find with no hint in levels and dailies fill its bar, and each full bar adds a point.</text>
    </column>
    <button onclick="sendevent(leave); close(); sendevent(teach)">Try the tutorial</button>
  </door>
</view>
