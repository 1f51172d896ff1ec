<!-- Who won against each ghost. -->
<list bind="outcomes" gap="s" text-align="start">
  <row gap="m" label="{verdict}. {scores}">
    <picture of="{face}" width="36" height="36"/>
    <column grow="1">
      <text style="heading" size="18">{verdict}</text>
      <text style="caption">{scores}</text>
    </column>
  </row>
</list>
