<view kind="dialog" label="Jam" justify="centre">
  <column style="dialog" text-align="centre">
    <column scroll="page" gap="s">
      <row justify="centre"><picture unless="short" of="stopwatch" width="64" height="64"/><text style="title" size="28">Jam</text></row>
      <text style="heading" ink="muted">{best}</text>
      <text>You have two minutes. Everyday words within five seconds of each other multiply, up to ×5. A nine-letter one is always ×5. Earn a star to win new letters and more time. Skipping to new letters costs five seconds.</text>
    </column>
    <row>
      <button style="plain" grow="1" onclick="close()">Not now</button>
      <button unless="time-left" style="primary" key="enter" fill="orange" grow="1" onclick="close(); sendevent(start)">Start</button>
      <button if="time-left" style="plain" grow="1" onclick="close(); sendevent(start)">New game</button>
    </row>
    <button if="time-left" style="primary" key="enter" fill="orange" onclick="close(); sendevent(carry-on)">Resume, {time-left} left</button>
  </column>
</view>
