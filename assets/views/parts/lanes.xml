<!-- Each player's progress in a race. Four or more share their rows. One who is away is only a shadow. -->
<column size="14" weight="regular" lines="one">
  <list unless="crowded" bind="lanes" gap="2">
    <row gap="6" label="{spoken}">
      <picture unless="away" of="{face}" width="22" height="22"/>
      <sticker if="away" of="{face}" hollow="away" width="22" height="22"/>
      <slot bind="name" grow="1" min-width="88" max-width="124" height="18"/>
      <slot bind="bar" grow="1" height="11"/>
      <text unless="has-finals" width="54" weight="bold" text-align="end">{score}</text>
      <text if="has-finals" width="92" weight="bold" text-align="end">{score}</text>
    </row>
  </list>
  <list if="crowded" bind="lanes" columns="2" gap="xs" size="12">
    <row gap="xs" pad-x="2" label="{spoken}">
      <picture unless="away" of="{face}" width="20" height="20"/>
      <sticker if="away" of="{face}" hollow="away" width="20" height="20"/>
      <column grow="1" gap="0">
        <row gap="xs">
          <slot bind="name" grow="1" height="15"/>
          <text weight="bold" max-width="64">{score}</text>
        </row>
        <slot bind="bar" height="5"/>
      </column>
    </row>
  </list>
</column>
