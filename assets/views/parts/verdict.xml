<column gap="xs" text-align="centre" justify="centre">
  <column unless="dealt">
    <slot if="short" bind="stars" height="60"/>
    <slot unless="short" bind="stars" height="104"/>
  </column>
  <text style="heading">{verdict}</text>
  <text style="huge">{score}</text>
  <text style="caption" size="15">{summary}</text>
  <column if="achievements" fill="highlight" radius="12" pad-x="s" pad-y="6" label="Achievement: {achievements}">
    <text size="12">New in your achievements</text>
    <text size="15" weight="bold">{achievements}</text>
  </column>
  <column unless="wide"><include part="place"/></column>
  <column if="has-showpiece" pad-y="s"><slot bind="showpiece" height="44"/></column>
</column>
