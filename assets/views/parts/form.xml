<column grow="1" gap="s">
  <row max-width="spread" gap="m">
    <include part="back"/>
    <text style="title" grow="1" lines="one">{title}</text>
  </row>
  <column style="body" scroll="page" max-width="spread">
    <split gap="m">
      <column grow="1" gap="m" max-width="reading">
        <row>
          <field bind="entry" grow="1" size="19" label="{title}" onclick="sendevent(submit)">{placeholder}</field>
          <button style="square" icon="erase" taps="many" label="Delete a letter" onclick="sendevent(erase)"/>
        </row>
        <text unless="problem" style="caption" text-align="centre">{advice}</text>
        <text if="problem" style="caption" ink="warning" text-align="centre">{advice}</text>
        <row>
          <button grow="1" onclick="sendevent(paste)">Paste</button>
          <button style="primary" grow="1" disabled="busy" onclick="sendevent(submit)">{verb}</button>
        </row>
      </column>
      <column if="has-keypad" grow="1" max-width="reading"><include part="keypad"/></column>
    </split>
  </column>
</column>
