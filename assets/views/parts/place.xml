<column>
  <button if="place" style="quiet" lines="many" label="{place}. Leaderboard" onclick="sendevent(show-board)">{place} ›</button>
  <button if="practice" style="quiet" label="Your ranked result" onclick="sendevent(leave); sendevent(show-ranked)">Your ranked result ›</button>
</column>
