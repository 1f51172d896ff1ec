package ui

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wooords/internal/rules/ghost"
	"wooords/internal/rules/room"
	"wooords/internal/testkit/testserver"
	"wooords/net/client"
	"wooords/net/protocol"
	"wooords/puzzles"
	"wooords/ui/internal/route"
)

// befriendedBy has another player enter this one's code, of which the game is not told.
func (r *rig) befriendedBy(other *client.Client) {
	r.T.Helper()
	if err := other.Befriend(r.T.Context(), r.game.stage.Online.Status().Account.FriendCode); err != nil {
		r.T.Fatal(err)
	}
}

func (r *rig) invitedBy(friend *client.Client, id puzzles.ID) {
	r.T.Helper()
	to := protocol.FriendPuzzle{Player: r.game.stage.Online.Status().Account.Player, Puzzle: id}
	if err := friend.Invite(r.T.Context(), to); err != nil {
		r.T.Fatal(err)
	}
}

// hearNews waits for the next sync.
func (r *rig) hearNews() { r.wait(31 * time.Second) }

// withSlyFox returns a game at home, and a friend who has 7 words of level 1 and has shown its answers.
func withSlyFox(t *testing.T) (*rig, *relay, *client.Client) {
	server := testserver.Start(t)
	link, r := newRelay(t, server), newRig(t)
	r.config.Server = link.url
	r.launch("").Choose("Skip")
	fox := server.RivalWith("Sly Fox", server.Revealed("level/1", 1, 8))
	r.befriendedBy(fox)
	return r, link, fox
}

func TestAChallengeLeadsFromHomeToARaceAndThenToTheTwoLists(t *testing.T) {
	r, _, fox := withSlyFox(t)
	goal := r.Goal("level/1")
	r.invitedBy(fox, "level/1")
	r.hearNews()
	r.Control("Play with friends, Sly Fox challenges you: beat 7 words!")
	r.Choose("Play with friends", "Sly Fox challenges")
	r.ExpectText("compared once you have found every word or seen the answers")
	r.expectNoText(goal[1])
	r.Choose("Race their ghost")
	r.Expect("hud")
	r.ExpectText("Sly Fox")
	r.TypeWords(goal[0], goal[1])

	r.Choose("Pause", "See results", "Show answers", "Show them", "Back", "Sly Fox, 7 words", "Race or compare")
	r.relaunch()
	labels := r.Labels()
	want := slices.Concat([]string{"Only theirs: 6 words"}, goal[2:8], []string{"Only yours: 1 word", goal[0], "Both: 1 word", goal[1]})
	if got := labels[max(0, len(labels)-len(want)):]; !slices.Equal(got, want) {
		t.Errorf("the lists are %q, want %q", got, want)
	}
	r.expectNoText("Race their ghost")
	r.Choose(goal[2])
	r.Expect("definition")

	r.game.stage.Scenes.Open(route.Home)
	r.Settle()
	r.Control("Play with friends, Races, teams and challenges")
}

func TestAFriendsRunIsReachedFromTheFriendsPageAndFromABoard(t *testing.T) {
	r, _, _ := withSlyFox(t)
	r.Choose("Leaderboards", "Level 1", "1, Sly Fox", "Race or compare")
	r.Control("Race their ghost")
	r.GoHome()
	r.Choose("Play with friends", "Friends", "Sly Fox", "Level 1, 7 words · 550, New to you", "Race their ghost")
	r.Expect("hud")
}

func TestACompleteRunIsToldOnlyHowManyWordsCouldStillScore(t *testing.T) {
	server := testserver.Start(t)
	friend, r := connected(t, server), connected(t, server)
	friend.Choose("Play level 1")
	friend.TypeWords("peon", "help")
	friend.Choose("Pause", "See results", "Show answers", "Show them")
	friend.game.stage.Scenes.Follow(route.AddFriend.To(r.game.stage.Online.Status().Account.FriendCode))
	friend.Settle()
	friend.Choose("Add")

	r.Choose("Play level 1")
	r.TypeWords(r.Goal("level/1")...)
	r.wait(5 * time.Second)
	r.Choose(friend.game.stage.Online.Status().Account.Name, "Race or compare")
	r.ExpectText("They have 1 word that you could still find")
	if slices.Contains(r.Labels(), "peon") {
		t.Error("the word is shown")
	}
}

func TestAnInvitationIsSentFromTheResultsAndCanBeDismissed(t *testing.T) {
	r, link, fox := withSlyFox(t)
	r.playLevel1(3)
	r.Choose("Pause", "See results", "Invite friends")
	r.whileHanging(link, func() {
		r.Choose("Invite Sly Fox")
		r.ExpectText("Sending…")
		r.expectNoText("was sent")
	})
	r.ExpectText("Level 1 was sent to Sly Fox.")
	waiting, err := fox.Waiting(t.Context())
	if err != nil || len(waiting.Invitations) != 1 || waiting.Invitations[0].Words != 3 {
		t.Errorf("he has %+v, %v", waiting, err)
	}
	r.Choose("Close", "Invite friends")
	r.Control("Invite Sly Fox again")

	r.invitedBy(fox, "level/5")
	r.invitedBy(fox, "daily/2027-03-01") // not out yet
	r.Choose("Close", "Leave this puzzle", "Play with friends")
	r.expectNoText("Daily")
	r.Choose("Sly Fox challenges you!")
	r.ExpectText("no ghost to race")
	r.Control("Play it")
	r.Choose("Back", "Dismiss")
	r.relaunch()
	r.Expect("together")
	r.expectNoText("challenges you")
}

func TestARoomWaitsFirstAsAnInvitationAndThenAsASeat(t *testing.T) {
	server := testserver.Start(t)
	r, owl := connected(t, server), server.RoomPlayer("Tidy Owl")
	code := owl.Host(room.Team, puzzles.NoTwist)
	r.befriendedBy(owl.Client)
	r.invitedBy(owl.Client, code.ID())
	r.Choose("Play with friends", "Tidy Owl invites you to a room!, Room "+code.Spaced())
	owl.Await("a second player", func(s testserver.Seen) bool {
		r.Tick(1)
		return len(s.Room.Seats) == 2
	})

	r.game.stage.Scenes.Open(route.Home)
	r.hearNews()
	r.Choose("Play with friends, Your team has 0 of")
	r.ExpectText("with Tidy Owl")
	r.expectNoText("invites you")
}

func TestWhatIsWaitingIsAskedOncePerSyncAndOnlyWhileItShows(t *testing.T) {
	r, link, _ := withSlyFox(t)
	expectAsked := func(when string, want int32) {
		t.Helper()
		if got := link.waitings.Swap(0); got != want {
			t.Errorf("%s it was asked %d times, want %d", when, got, want)
		}
	}
	expectAsked("at launch", 1)
	r.hearNews()
	expectAsked("in half a minute at home", 1)
	r.playLevel1(2)
	r.wait(2 * time.Minute)
	expectAsked("during play", 0)
	r.GoHome()
	expectAsked("on coming home", 1)
}

func TestAnOlderServerIsAskedOnceAndExplained(t *testing.T) {
	r, link, _ := withSlyFox(t)
	link.noFriends.Store(true)
	link.waitings.Store(0)
	r.wait(2 * time.Minute)
	r.Control("Play with friends, Races, teams and challenges")
	r.Choose("Play with friends")
	r.ExpectText("The server is older than the game")
	if n := link.waitings.Load(); n != 1 {
		t.Errorf("it was asked %d times", n)
	}
	r.Choose("Friends", "Sly Fox")
	r.ExpectText("The server is older than the game")
	r.GoHome()
	r.playLevel1(1)
	r.Choose("Pause", "See results", "Invite friends", "Invite Sly Fox")
	r.ExpectText("The server is older than the game")
	r.Choose("Close", "Sly Fox", "Race or compare")
	r.ExpectText("The server is older than the game")
}

func TestFriendsScreensWaitForAServerThatHangs(t *testing.T) {
	r, link, _ := withSlyFox(t)
	r.Choose("Play with friends", "Friends")
	r.whileHanging(link, func() {
		r.Choose("Sly Fox")
		r.wait(4 * time.Second)
		r.ExpectText("Waiting for the server")
	})
	r.whileHanging(link, func() {
		r.Choose("Level 1")
		r.wait(4 * time.Second)
		r.ExpectText("Waiting for the server")
		r.expectNoText("no ghost")
	})
	r.Control("Race their ghost")
}

func TestFriendsScreensSayWhyThereIsNobody(t *testing.T) {
	server := testserver.Start(t)
	link := newRelay(t, server)
	for _, c := range []struct{ chosen, builtIn, together, invite string }{
		{"", "", "need a server", "need a server"},
		{"", link.url, "You are playing offline", "You are playing offline"},
		{server.URL, "", "Race their ghosts", "You have no friends here yet"},
	} {
		r := newRig(t)
		r.config.Server, r.config.DefaultServer = c.chosen, c.builtIn
		r.launch("").Choose("Skip", "Play with friends")
		r.Press(ebiten.KeyEnd)
		r.ExpectText(c.together)
		r.game.stage.Scenes.Follow(route.Invite.To("level/1"))
		r.Settle()
		r.ExpectText(c.invite)
	}
	if n := link.requests.Load(); n > 0 {
		t.Errorf("the server has had %d requests without consent", n)
	}
}

func TestAGhostFromALinkWaitsWithNoServer(t *testing.T) {
	from := sender(t, "Sly Fox", "level/1", 3)
	from.Choose("Challenge a friend")
	r := atHome(t)
	r.game.stage.Launcher.FollowLink(from.Report().Clipboard)
	r.Settle()
	r.Choose("Not now", "Play with friends, Sly Fox challenges you: beat", "Sly Fox challenges")
	r.Expect("ghost")
	r.Choose("Not now", "Dismiss")
	r.expectNoText("Sly Fox")
}

func TestAnInvitationOpensNoLockedLevel(t *testing.T) {
	r, _, fox := withSlyFox(t)
	r.invitedBy(fox, "level/50")
	r.Choose("Play with friends", "Sly Fox challenges", "Play it")
	if id := r.game.stage.Player.Header().Puzzle; id != ghost.StandIn("level/50") {
		t.Errorf("opened %q", id)
	}
}

func TestAFriendsBestGameOfJamIsRacedOnItsRacks(t *testing.T) {
	server := testserver.Start(t)
	played := sender(t, "", puzzles.JamID, 3).game.stage.Player.Round()
	r := connected(t, server)
	r.befriendedBy(server.RivalWith("Sly Fox", played.Run()))
	r.Choose("Play with friends", "Friends", "Sly Fox", "Jam")
	r.expectNoText("compared")
	r.Choose("Race their ghost")
	r.ExpectText("Sly Fox")
	if got, want := r.game.stage.Player.Header().Seed, played.Header().Seed; got != want {
		t.Errorf("the seed is %d, want %d", got, want)
	}
}
