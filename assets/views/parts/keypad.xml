<list bind="keys" cell="touch" columns="9" gap="xs">
  <button min-height="47" pad-x="0" radius="11" shadow="0" taps="many" label="{spoken}" onclick="sendevent(press)">{letter}</button>
</list>
