<view style="fridge" kind="layer" label="{puzzle}" onescape="open(pause)">
  <freezer unless="wide" pad-y="s" gap="s">
    <include part="scorebar"/>
    <column if="lanes" pad-y="xs"><include part="lanes"/></column>
    <column if="short"><include part="note"/></column>
    <column unless="short" pad-y="xs">
      <column unless="lanes" min-height="188"><include part="note"/></column>
      <column if="lanes" min-height="160"><include part="note"/></column>
    </column>
  </freezer>
  <freezer if="wide" min-width="316" pad-y="m" gap="m">
    <include part="scorebar"/>
    <column if="lanes"><include part="lanes"/></column>
    <column grow="1"><include part="note"/></column>
    <column unless="short" height="76"><include part="souvenirs"/></column>
  </freezer>
  <door pad-y="s" gap="xs">
    <include part="door"/>
    <include part="tools"/>
    <row unless="short" height="xs"/>
  </door>
</view>
