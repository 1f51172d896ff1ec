<view style="fridge" label="Home" onescape="">
  <freezer unless="wide" gap="xs" pad-y="s">
    <slot if="short" bind="logo" height="50"/>
    <slot unless="short" bind="logo" height="68"/>
    <column if="short" min-height="50"><include part="freezer"/></column>
    <column unless="short" min-height="68"><include part="freezer"/></column>
  </freezer>
  <freezer if="wide" min-width="300" gap="s" pad-y="m" scroll="freezer">
    <slot if="short" bind="logo" height="56"/>
    <slot unless="short" bind="logo" height="96"/>
    <column grow="1" min-height="108" pad-y="s"><include part="freezer"/></column>
    <column if="message" pad-y="s"><include part="message"/></column>
    <include part="badges"/>
    <include part="iq"/>
  </freezer>
  <door pad-y="0" gap="0">
    <column style="body" scroll="page" pad-y="18" gap="18" justify="centre">
      <column if="message" unless="wide"><include part="message"/></column>
      <include part="today"/>
      <column if="offer-reminder"><include part="offer"/></column>
      <column if="waiting"><include part="postcard"/></column>
      <row gap="m" align="stretch">
        <column style="recipe" grow="5" pin="orange" gap="6" justify="centre">
          <button style="line" gap="0" label="All levels. You are on level {level}" onclick="open(packs)">
            <column grow="1" lines="one">
              <text style="caption">{pack}</text>
              <text style="title" size="20">Level {level} ›</text>
            </column>
            <picture of="{pack-picture}" width="48" height="48"/>
          </button>
          <row label="{stars-won}" gap="xs">
            <bar bind="pack-share" ink="red" grow="1"/>
            <icon icon="star" width="20" height="20"/>
            <text style="heading" size="15">{level-stars}</text>
          </row>
          <button style="primary" fill="blue" pad-x="s" label="{level-verb} level {level}" onclick="sendevent(play-level)">{level-verb}</button>
          <button if="has-next" style="quiet" pad-x="0" size="15" label="Play level {next}" onclick="sendevent(play-next)">Or level {next} ›</button>
        </column>
        <button style="photo" grow="3" pin="purple" align="stretch" label="{jam-verb}. {jam-best}" onclick="open(jam)">
          <column grow="1" weight="regular">
            <row grow="1" min-height="72" fill="snapshot" justify="centre"><picture of="stopwatch" width="68" height="68"/></row>
            <text style="written" size="19">Jam</text>
            <text unless="jam-left" style="caption" size="13" lines="many">{jam-best}</text>
            <text if="jam-left" style="caption" size="13" ink="warning">{jam-left} left</text>
          </column>
        </button>
      </row>
      <column unless="waiting"><include part="postcard"/></column>
      <column unless="wide" gap="s">
        <column if="short"><include part="badges"/></column>
        <include part="iq"/>
      </column>
    </column>
    <column unless="wide"><column unless="short" pad-y="s"><include part="badges"/></column></column>
  </door>
</view>
