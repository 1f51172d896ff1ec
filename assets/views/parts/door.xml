<slot bind="door" grow="1" min-height="160" align="centre">
  <button if="refused" min-height="touch" radius="22" raise="0" size="16" ink="link" onclick="sendevent(suggest)">Suggest {refused} as a word</button>
</slot>
