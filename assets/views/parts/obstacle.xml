<!-- What keeps the player out of a room. -->
<column if="obstacle" style="card" pin="red" text-align="centre">
  <text style="title">{obstacle}</text>
  <text style="caption" size="16">{advice}</text>
  <button if="needs-server" style="primary" onclick="open(server)">Choose a server</button>
  <button if="needs-online" style="primary" onclick="open(consent)">Go online</button>
  <button if="needs-room" style="primary" onclick="close(); open(room-new)">Start a new room</button>
</column>
