<button style="postcard" onclick="open(together)">
  <column grow="1">
    <text>Play with friends</text>
    <text if="waiting" style="written" size="15" ink="link">{waiting}</text>
    <text unless="waiting" style="written" size="15" ink="link">Races, teams and challenges</text>
  </column>
  <column align="centre" gap="2">
    <row paper="stamp" pad="6" tilt="6"><picture of="fox" width="42" height="42"/></row>
    <text if="more-waiting" style="caption" size="13" lines="one">{more-waiting}</text>
  </column>
</button>
