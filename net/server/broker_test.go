package server_test

import (
	"testing"

	"wooords/internal/rules/room"
	"wooords/internal/testkit/testbroker"
	"wooords/net/server"
	"wooords/net/server/internal/store/storetest"
)

func TestTheBrokerCarriesNewsBetweenReplicasThatNeverPoll(t *testing.T) {
	config := server.Config{DB: storetest.SQLite(t), Broker: testbroker.Start(t).URL()}
	a, b := openHost(t, config, deaf), openHost(t, config, deaf)
	player := a.newPlayer()
	code := player.newRoom(room.Team)
	ann, bob := a.join(player, code).dealt(), b.join(b.newPlayer(), code).dealt()
	eventually(t, "the broker to know both replicas", func() bool {
		ann.react(1)
		bob.react(1)
		return a.metric("wooords_broker_hints_total") > 0 && b.metric("wooords_broker_hints_total") > 0
	})
	for n := range 6 {
		word := ann.find(n)
		bob.until(func() bool { return bob.Room.Found(ann.Seat, word) })
		ann, bob = bob, ann
	}
}
