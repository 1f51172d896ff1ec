<column style="card" pin="red" pad-y="m" gap="xs" text-align="centre">
  <text unless="finished" style="title">{headline}</text>
  <text if="finished" style="title" size="30">{headline}</text>
  <text style="caption">{summary}</text>
  <text if="twist-rule" unless="finished" style="written" size="16" ink="pen">{twist-rule}</text>
  <column if="finished" pad-y="xs"><slot bind="showpiece" height="36"/></column>
  <column if="inviting"><include part="invitation"/></column>
</column>
