<view label="Hints" onload="sendevent(pause, game)" onclose="sendevent(resume, game)">
  <row max-width="spread" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">Hints</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column style="card" grow="1" gap="xs" max-width="reading">
        <text style="heading">{left} to find</text>
        <text style="caption">By first letter and length. Looking is free.</text>
        <row style="caption" weight="bold" gap="xs" text-align="centre" label="Lengths 4 to 9">
          <row width="34"/>
          <text grow="1">4</text><text grow="1">5</text><text grow="1">6</text>
          <text grow="1">7</text><text grow="1">8</text><text grow="1">9</text>
        </row>
        <list bind="table" gap="xs">
          <row gap="xs" label="{spoken}">
            <text style="heading" width="34" lines="one">{heading}</text>
            <list bind="cells" columns="6" gap="xs" grow="1" text-align="centre">
              <text if="any" fill="highlight" radius="8" pad-y="3" weight="bold">{count}</text>
              <text unless="any" ink="muted">·</text>
            </list>
          </row>
        </list>
      </column>
      <column grow="1" max-width="reading">
        <column style="card" gap="m">
          <text style="heading">Stuck?</text>
          <text style="caption">Uncover a word a letter at a time. It still counts towards your stars, but scores less and rules out the crown.</text>
          <column if="wide"><include part="uncover"/></column>
        </column>
      </column>
    </split>
  </column>
  <column unless="wide"><include part="uncover"/></column>
</view>
