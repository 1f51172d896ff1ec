<!-- Seven days of 44 points only just fit the narrowest phone, hence the slim margins. -->
<view label="Daily" pad-x="6">
  <row max-width="spread" gap="m" pad-x="6">
    <include part="back"/>
    <text style="title" grow="1">Daily</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column grow="2" max-width="reading">
        <column style="card">
          <text style="title">{streak}</text>
          <text style="caption">A star on the day keeps the streak.</text>
          <text style="caption">Your best is {best-streak}.</text>
          <button style="primary" onclick="sendevent(play-today)">Today’s puzzle</button>
          <text style="caption" text-align="centre">Next puzzle in {until-next}</text>
        </column>
      </column>
      <column style="card" grow="3" pad-x="0" pad-y="s" gap="0" max-width="reading">
        <row pad-x="s">
          <button style="quiet square" icon="back" taps="many" label="Earlier month" disabled="at-first" onclick="sendevent(earlier)"/>
          <text style="heading" grow="1" text-align="centre">{month}</text>
          <button style="quiet square" icon="next" taps="many" label="Later month" disabled="at-last" onclick="sendevent(later)"/>
        </row>
        <row style="caption" gap="0" text-align="centre" pad-y="xs" label="Monday to Sunday">
          <text grow="1">M</text><text grow="1">T</text><text grow="1">W</text><text grow="1">T</text>
          <text grow="1">F</text><text grow="1">S</text><text grow="1">S</text>
        </row>
        <list bind="days" columns="7">
          <column if="padding"/>
          <button unless="padding" style="quiet" ink="ink" min-height="52" pad="0" label="{spoken}" disabled="closed"
              selected="today" selected-fill="highlight" onclick="sendevent(play)">
            <column grow="1" align="centre" gap="2">
              <row if="on-the-day" width="30" height="30" radius="15" fill="green" justify="centre"><text ink="on-colour" size="16">{day}</text></row>
              <row unless="on-the-day" height="30">
                <text unless="closed">{day}</text>
                <text if="closed" weight="regular">{day}</text>
              </row>
              <slot if="started" bind="stars" width="39" height="13"/>
              <row unless="started" height="13"/>
            </column>
          </button>
        </list>
        <row justify="centre" pad-y="xs" gap="6">
          <row width="14" height="14" radius="7" fill="green"/>
          <text style="caption">Counted for the streak</text>
        </row>
      </column>
    </split>
  </column>
</view>
